"""What the benchmarks of the static site share."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.screens import PHONE, Screen
from tests.kit import ROOT
from tests.site.hosts import Host
from tests.site.standins import StaticSite

RUNS = 5
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium") or "chromium"


def built() -> Path:
    if not (ROOT / "site").exists():
        sys.exit("Run `make site` first.")
    return ROOT / "site"


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-proxy-server"])


@contextmanager
def visitor(browser: Browser, host: Host) -> Iterator[Screen]:
    user = Screen(browser, StaticSite(host), PHONE, reduced_motion="no-preference")
    user.server.before_going(user.page)
    yield user
    user.page.context.close()
