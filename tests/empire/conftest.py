import pytest

from clifftop.games.empire.rules import RULESETS
from tests.empire.trial import TRIAL


@pytest.fixture
def trial(monkeypatch):
    """Adds the trial ruleset for one test, and gives its number."""
    monkeypatch.setitem(RULESETS, TRIAL.number, TRIAL)
    return TRIAL.number
