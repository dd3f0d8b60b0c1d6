import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import PHONE, Screen
from tests.kit import needs
from tests.site.hosts import Host, built_site
from tests.site.standins import StaticSite

# To the browser this name is not loopback, so a page from it is not a secure context.
HOME_NETWORK = "home.test"
_FLAGS = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]
# The headless shell is the same engine without a window round each page, and so much quicker.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=60_000)


def pytest_generate_tests(metafunc):
    if "back_end" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("server_only")
        metafunc.parametrize("back_end", ["server"] if only else ["server", "site"], scope="module")


@pytest.fixture(scope="module")
def real_server(shared_server):
    return shared_server


@pytest.fixture(scope="module")
def server(back_end, real_server):
    if back_end == "server":
        yield real_server
        return
    with Host(built_site()) as host:
        yield StaticSite(host, real_server)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        names = (os.environ.get("CHROMIUM", ""), *_PROGRAMS)
        program = next(filter(None, map(shutil.which, names)), None)
        own = Path(playwright.chromium.executable_path)
        if program is None and not own.exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        yield playwright.chromium.launch(
            executable_path=needs(program or (own.exists() and own), "Chromium"), args=_FLAGS
        )


@pytest.fixture
def screen(browser, server):
    """Opens the page on a new device. No test may leave an error in the console."""
    screens = []

    def open_screen(device=PHONE, server=server, **settings):
        screens.append(Screen(browser, server, device, **settings))
        return screens[-1]

    yield open_screen
    for each in screens:
        each.page.context.close()
    errors = [error for each in screens for error in each.errors]
    assert not errors, "\n".join(errors)
