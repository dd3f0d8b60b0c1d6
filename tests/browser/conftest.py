from collections import defaultdict
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from tests.browser.chromium import launched
from tests.browser.screens import PHONE, screens_of
from tests.site.hosts import Host, built_site
from tests.site.standins import StaticSite

_open = ExitStack()


def pytest_generate_tests(metafunc):
    if "back_end" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("server_only")
        metafunc.parametrize("back_end", ["server"] if only else ["server", "site"], scope="module")


def pytest_collection_modifyitems(config, items):
    """On the static site a test has one of its cases, in rotation, because each starts Python.

    Those that share one page have them all, and so does every test with --every-case.
    """
    cases = defaultdict(list)
    for item in items:
        back_end = getattr(item, "callspec", None) and item.callspec.params.get("back_end")
        if back_end == "site" and "phone" not in item.fixturenames:
            cases[item.function].append(item)
    if not config.getoption("every_case"):
        for number, (_, each) in enumerate(sorted(cases.items(), key=lambda c: c[0].__name__)):
            for item in each[: number % len(each)] + each[number % len(each) + 1 :]:
                items.remove(item)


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


@cache
def _chromium():
    # Each test starts Python afresh, and is over before optimising its WebAssembly would pay.
    flags = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    _open.callback(_chromium.cache_clear)
    return _open.enter_context(launched(flags))


@pytest.fixture(scope="module")
def browser():
    return _chromium()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Chromium lasts until this folder is left, since no other event loop can run beside it."""
    try:
        return (yield)
    finally:
        if nextitem is None or not nextitem.path.is_relative_to(Path(__file__).parent):
            _open.close()


@pytest.fixture
def screen(browser, server):
    """Opens the page on a new device."""
    with screens_of(browser) as opened:
        yield lambda device=PHONE, server=server, **settings: opened(server, device, **settings)
