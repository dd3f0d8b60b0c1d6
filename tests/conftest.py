import gc
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from hypothesis import HealthCheck, settings

from clifftop.api.jobs import prepare
from clifftop.core.system.processes import collect_garbage_rarely
from clifftop.games import GAMES
from tests.servers import Server
from tests.site.hosts import built_site, can_build

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    meaning = "run every case of the browser tests on the static site too"
    parser.addoption("--every-case", action="store_true", help=meaning)


def pytest_sessionstart(session):
    """Compiles each engine and builds the static site once, rather than in every worker."""
    if not hasattr(session.config, "workerinput") and getattr(
        session.config.option, "numprocesses", None
    ):
        variants = [
            (name, variant) for name, game in GAMES.items() for variant in game.engine.VARIANTS
        ]
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            prepared = pool.map(prepare, *zip(*variants, strict=True))
            if can_build():
                built_site()
            list(prepared)
        GAMES["spires"].compile()


def pytest_collection_finish():
    """The collector would otherwise spend a tenth of the time on what lives for the whole run."""
    gc.freeze()
    collect_garbage_rarely()


@pytest.fixture(scope="session")
def server(shared_server):
    return shared_server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """Shared, for tests that neither stop it nor change how it runs."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit") as shared:
        yield shared
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def serve(tmp_path):
    """Starts servers of a test's own, and stops them after it."""
    started = []

    def start(*flags, **settings):
        started.append(Server(tmp_path / f"server-{len(started)}", *flags, **settings))
        return started[-1].start()

    yield start
    for each in started:
        each.stop()
