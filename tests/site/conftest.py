import pytest

from tests.browser.chromium import launched
from tests.browser.screens import PHONE, Screen
from tests.site.hosts import Host, built_site
from tests.site.standins import StaticSite


@pytest.fixture(scope="module")
def browser():
    with launched() as chromium:
        yield chromium


@pytest.fixture
def host():
    with Host(built_site()) as serving:
        yield serving


@pytest.fixture
def device(browser, host):
    """Opens the site in a new browser profile. No test may leave an error in the console."""
    screens = []

    def open_screen(kind=PHONE, **settings):
        screens.append(Screen(browser, StaticSite(host), kind, **settings))
        return screens[-1]

    yield open_screen
    for each in screens:
        each.page.context.close()
    errors = [error for each in screens for error in each.errors]
    assert not errors, "\n".join(errors)
