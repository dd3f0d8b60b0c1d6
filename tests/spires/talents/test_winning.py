import pytest

import clifftop
from clifftop import Result
from clifftop.games.spires.rules import parse
from tests.kit import played
from tests.spires.talents.kit import CLIMBED, position, refusal

FOUR_SPIRES = dict.fromkeys(("a5", "b5", "c5", "d5"), 4)


@pytest.mark.parametrize("start", [0, 1, 3])
def test_a_matchmaker_wins_by_a_step_up_down_or_level(start):
    after = position("b2,d3 a5,e5", "matchmaker,-", b2=start, c3=1, d3=1).play("b2-c3")
    assert after.result == Result(0, "met")
    assert str(after).endswith(" t matchmaker,- won:e") and parse(str(after)) == after


def test_builders_that_are_forced_together_have_not_met():
    state = position("b3,e1 c3,e3", "porter,matchmaker", c3=1, d3=1, e3=1)
    assert state.play("b3-c3+c4").result is None


@pytest.mark.parametrize(
    ("first", "seconds"),
    [("a3", "e1 e2 e3 e4 e5"), ("a1", "a5 b5 c5 d5 e1 e2 e3 e4 e5")],
)
def test_a_matchmaker_places_on_opposite_edges(first, seconds):
    state = clifftop.new("spires", talents="matchmaker,-")
    assert len(state.moves()) == 16 and "on the rim" in refusal(state, "c3")
    assert sorted(state.play(first).moves()) == seconds.split()


def test_no_placement_leaves_a_matchmaker_without_a_square():
    east = dict.fromkeys(("e1", "e2", "e3", "e4", "e5"), "x")
    assert "no room for the rest" in refusal(position("- -", "matchmaker,-", **east), "a3")
    north = dict.fromkeys(("a5", "b5", "d5"), "x")
    assert "no room for the rest" in refusal(position("- -", "-,matchmaker", **east, **north), "c5")
    for guilds, caps in (("- -", east | north | {"c5": "x"}), ("c3 -", {})):
        with pytest.raises(clifftop.InvalidInput, match="no squares that their talent allows"):
            position(guilds, "matchmaker,-", **caps)


def test_three_rivals_cannot_crowd_a_matchmaker_out():
    state = played(clifftop.new("spires", talents="roper,matchmaker"), "e2", "e3", "e4")
    assert all(child.moves() for child in state.children().values())


def test_a_trappers_reason_is_written_only_when_the_board_would_mislead():
    plain = position("b2,d3 c3,e5", "trapper,-").play("b2-b3")
    high = position("b2,d3 c3,e5", "trapper,-", d3=3).play("b2-b3")
    assert plain.result == high.result == Result(0, "trapped")
    assert str(plain).endswith("won:e") and str(high).endswith("won:e trapped")
    assert (parse(str(plain)), parse(str(high))) == (plain, high)


def test_a_step_that_wins_in_two_ways_is_a_climb():
    assert position("b2,d3 c3,e5", "trapper,-", b2=2, b3=3).play("b2-b3").result == CLIMBED


def test_a_trapper_needs_a_build_that_it_does_not_make():
    assert "ends the turn" in refusal(position("a2,c1 b1,e5", "trapper,-"), "a2-a1+a2")
    assert "nowhere to build" in refusal(position("a2,c1 b1,e5", "trapper,inspector"), "a2-a1")


def test_a_surveyors_count_overrides_a_climb_in_the_same_turn():
    state = position("b2,e1 a1,e5", "carpenter,surveyor", b2=2, c3=3, b3=3, **FOUR_SPIRES)
    assert state.play("b2+b3-c3").result == Result(1, "counted")
    assert "b2+b3-c3" not in state.winning_moves()


def test_low_caps_and_statues_do_not_count_for_a_surveyor():
    for name, move in (("slinger", "b2-b3+b2^d4"), ("sculptor", "b2-b3+b2@c3")):
        state = position("b2,e1 a1,e5", f"{name},surveyor", c3=3, **FOUR_SPIRES)
        assert state.play(move).result is None
