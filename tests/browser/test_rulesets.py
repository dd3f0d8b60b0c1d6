"""The page shows a game by its own ruleset, and offers the newest."""

import os

from playwright.sync_api import expect

from clifftop.games.empire.rules import RULESETS
from tests.empire.positions import arranged
from tests.empire.trial import TRIAL
from tests.kit import ROOT, record_of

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
    expect(user.page.get_by_text("the second player gets one Raze")).to_be_attached()
