"""The page shows a game by its own ruleset, and offers the newest."""

import os
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from clifftop.games.empire.rules import RULESETS
from clifftop.games.rise import rules as rise_rules
from tests.empire.positions import arranged
from tests.empire.trial import TRIAL
from tests.kit import ROOT, record_of
from tests.rise.boards import RING, SMALL, board

pytestmark = pytest.mark.server_only

# Python runs this as it starts, so the server's worker processes have the ruleset too.
SITECUSTOMIZE = "from tests.empire.trial import RULESETS, TRIAL; RULESETS[TRIAL.number] = TRIAL"


def test_games_of_two_rulesets_are_stored_and_shown_side_by_side(
    screen, serve, tmp_path, monkeypatch
):
    monkeypatch.setitem(RULESETS, TRIAL.number, TRIAL)
    (tmp_path / "sitecustomize.py").write_text(SITECUSTOMIZE)
    path = os.pathsep.join(map(str, (tmp_path, ROOT / "src", ROOT)))
    server, games = serve(env={"PYTHONPATH": path}), {}
    for rules, words in ((TRIAL.number, "Add a level"), (1, "Add 2 levels")):
        state = arranged("0,0a:0:1 1,0a:1:1", "y.scaffold", rules=rules)
        games[words] = server.load(record_of("empire", [], position=state, rules=rules))
    server.stop()
    user = screen(server=server.start())
    for words, player in games.items():
        user.sit(player).press("Show my cards")
        expect(user.spot("yellow scaffold")).to_contain_text(words)
    user.visit().press("Play Empire")
    expect(user.page.get_by_text("the second player gets a card (Raze)")).to_be_attached()


def test_rise_is_drawn_and_won_by_its_own_numbers(screen, serve, tmp_path, monkeypatch):
    monkeypatch.setitem(rise_rules.RULESETS, SMALL.number, SMALL)
    (tmp_path / "sitecustomize.py").write_text(
        "from tests.rise.boards import RULESETS, SMALL; RULESETS[SMALL.number] = SMALL"
    )
    server = serve(env={"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT / "src", ROOT)))})
    state = board(tide=RING, ember="2,0", towers="0,0t1 3,0t2", counts="11 1 10")
    record = record_of("rise", [], position=replace(state, ruleset=SMALL), rules=SMALL.number)
    user = screen(server=server).sit(server.load(record))
    expect(user.spot("3,0")).to_have_attribute("aria-label", re.compile("finished"))
    user.play("tile 2,1")
    user.sees("Tide finished 2 towers.")
