"""Uses, draws and rulesets, and the talent of the docs."""

import re
from dataclasses import replace

import pytest

import clifftop
from clifftop import Result
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES
from clifftop.games.spires.presenter.reference import example_start
from clifftop.games.spires.rules import RULESETS, SpiresRuleset, parse
from clifftop.games.spires.rules import state as state_module
from clifftop.games.spires.rules.board import Box
from clifftop.games.spires.rules.talents import TALENTS
from tests.kit import ROOT, played, record_of

SPIRES = GAMES["spires"]
OPEN = "00000/00000/00000/00000/00000 b4,d2 b2,d4 e"
# Each side walks out and back, and leaves the board as it was.
ROUND = ("b4-a5+a4", "d4-e5+e4", "a5-b4+a5", "e5-d4+e5")


@pytest.fixture
def small_box(monkeypatch):
    ruleset = SpiresRuleset(7, ("banker", "foreman", "surveyor"), Box(1, 1, 1, 1))
    monkeypatch.setitem(RULESETS, 7, ruleset)
    return ruleset


def test_a_use_is_written_shown_and_found_again():
    state, move = parse(f"{OPEN} smuggler,-"), "@a1+b1"
    after = state.play(move)
    assert str(after).endswith("a1,b4,d2 b2,d4 t smuggler[used],-")
    assert state.move_to(after) == move
    effects = SPIRES.presenter.describe(state, move, after, None).ui["effects"]
    assert effects[0]["forced"] == [{"seat": 0, "source": None, "to": "a1"}]


def test_a_long_game_is_drawn_only_if_a_talent_can_stall(monkeypatch):
    monkeypatch.setattr(state_module, "MOST_TURNS", 4)
    moves = ("b4", "d2", "b2", "d4", *ROUND)
    assert played(clifftop.new("spires"), *moves).result is None
    before = played(clifftop.new("spires", talents="banker,-"), *moves[:-1])
    drawn = before.play(moves[-1])
    assert (before.result, drawn.result) == (None, Result(None, "long"))
    assert str(SPIRES.presenter.describe(before, moves[-1], drawn, None).text).endswith("a draw.")
    assert str(SPIRES.coach.reason(before, moves[-1])) == "This ends the game in a draw."
    assert SPIRES.presenter.warning(before, moves[-1]) is None
    assert before.play(SPIRES.bot("easy", 1).choose(before)).result == drawn.result
    record = record_of("spires", moves, talents="banker,-")
    assert read_record(record.encode(), GAMES.__getitem__).states[-1] == drawn


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("00000/00000/00300/02000/00000 b2,e1 a5,e5", "b2-c3", "climbed"),
        ("00000/00000/20000/02200/00220 a2,d2 a1,b1", "d2-e2+e1", "blocked"),
    ],
)
def test_a_win_on_the_last_turn_comes_before_the_draw(position, move, reason):
    state = replace(parse(f"{position} e banker,-"), history=(None,) * 199)
    assert state.play(move).result == Result(0, reason)


def test_a_ruleset_has_its_own_pool_and_box(small_box):
    state = clifftop.new("spires", rules=7, talents="draft", seed=1)
    assert (state.ruleset, set(state.offer)) == (small_box, set(small_box.pool))
    state = played(clifftop.new("spires", rules=7), "b4", "d2", "b2", "d4", "b4-c3+c4")
    assert str(state).endswith(" rules:7") and parse(str(state)) == state
    assert {move[-2:] for move in state.moves()} == {"c4"}
    assert SPIRES.options_at(state, {})["rules"] == 7
    assert SPIRES.presenter.reference(small_box)["box"]["caps"] == 1
    assert clifftop.new("spires").box == (22, 18, 14, 18)


def test_a_position_carries_its_ruleset_only_where_it_needs_it(small_box, monkeypatch):
    monkeypatch.setitem(RULESETS, 8, replace(RULESETS[1], number=8, pool=small_box.pool))
    for options in ({"rules": 8}, {"rules": 7, "supply": "unlimited"}):
        state = clifftop.new("spires", talents="dealt", seed=1, **options)
        assert set(state.talents) < set(small_box.pool)
        assert "rules" not in str(state) and parse(str(state)) == state
        assert SPIRES.options_at(state, options)["rules"] == options["rules"]
    with pytest.raises(clifftop.InvalidInput, match="rules is 1, 2, 7 or 8"):
        parse(f"{OPEN} -,- rules:3")


def test_no_deal_or_draft_makes_a_banned_pair(monkeypatch):
    monkeypatch.setattr(TALENTS["banker"], "banned_with", ("mason",))
    pool = ("banker", "mason", "smith", "porter")
    monkeypatch.setitem(RULESETS, 7, replace(RULESETS[1], number=7, pool=pool))
    for seed in range(20):
        for mode in ("dealt", "draft"):
            state = clifftop.new("spires", rules=7, talents=mode, seed=seed)
            assert not {"banker", "mason"} <= {*state.talents, *state.offer}
    with pytest.raises(
        clifftop.InvalidInput, match="Banker and Mason cannot play against each other"
    ):
        parse("00000/00000/00000/00000/00000 - - t -,- offer:banker,mason,smith")


def test_the_talent_in_the_docs_works(monkeypatch):
    text, defined = (ROOT / "docs" / "extending.md").read_text("utf-8"), {}
    exec(re.search(r"```py\n(.*?class Beadle.*?)```", text, re.DOTALL)[1], defined)
    monkeypatch.setitem(TALENTS, "beadle", beadle := defined["Beadle"]())
    after = example_start(beadle).play(beadle.example.move)
    with pytest.raises(clifftop.IllegalMove, match="keeps you off"):
        after.play("d3-c3+c4")
