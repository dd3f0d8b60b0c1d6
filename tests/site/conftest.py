import pytest

from tests.browser.chromium import launched
from tests.browser.screens import PHONE, screens_of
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
    """Opens the site in a new browser profile."""
    with screens_of(browser) as opened:
        yield lambda kind=PHONE, **settings: opened(StaticSite(host), kind, **settings)
