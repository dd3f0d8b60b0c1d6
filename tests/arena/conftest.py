import pytest

from clifftop.outside import process


@pytest.fixture(autouse=True)
def no_kept_processes():
    yield
    process.close_all()
