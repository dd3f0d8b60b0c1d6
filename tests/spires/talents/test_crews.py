import pytest

import clifftop
from clifftop import Result
from clifftop.games.spires.rules import parse
from tests.kit import played
from tests.spires.talents.kit import CLIMBED, builders, level, position, refusal


@pytest.mark.parametrize("name", ["roper", "falconer"])
def test_three_builders_are_placed_one_after_another(name):
    state, sides = clifftop.new("spires", talents=f"-,{name}"), []
    for square in ("a1", "b1", "c3", "d4", "e5"):
        sides.append(state.to_move)
        state = state.play(square)
    assert (sides, state.to_move, state.phase) == ([0, 0, 1, 1, 1], 0, "play")


def test_a_roper_must_haul_unless_it_wins_or_is_alone():
    state = position("a1,c3,e1 a5,e5", "roper,-", c3=2, d4=3)
    assert "hauls another builder" in refusal(state, "c3-c4+c5")
    assert builders(state.play("c3-d4")) == "a1,d4,e1 a5,e5"
    assert "c3-c4+c5" in position("c3 a5,e5", "roper,lancer", a1=1).moves()


def test_a_hauled_builder_wins_nothing_and_leaves_before_the_slide():
    after = position("a1,b2,d4 a5,e1", "roper,polisher", b2=3).play("b2-c3@d4+e4")
    assert (after.result, builders(after)) == (None, "a1,b2,e5 a5,e1")


def test_a_falconer_wins_only_where_it_may_stop():
    state = position("a1,b2,e1 a5,e5", "falconer,-", b2=2, c3=3, c2=2, d2=3)
    assert "two or three steps" in refusal(state, "b2-c3")
    assert "at least two squares" in refusal(state, "b2-c2-c3+c4")
    assert state.play("b2-c3-d4+d3").result is None
    assert state.play("b2-c2-d2").result == CLIMBED


def test_a_recruiter_gains_on_a_lowest_square_or_loses_any_builder():
    state = position("a1,c1 a5,e5", "recruiter,-", a3=1, b3=1, b2=1)
    assert {move[-2:] for move in state.moves() if move.startswith("a1-a2+a1")} == {"b1"}
    assert "not finished" in refusal(state, "a1-a2+a1")
    assert builders(state.play("a1-b1+a1@b1")) == "c1 a5,e5"
    assert "Only one builder acts" in refusal(state, "a1-b1+a1@b1,c1-c2")


def test_a_recruiter_with_nowhere_for_its_builder_has_no_such_turn():
    walls = dict.fromkeys(("a3", "b3", "b2", "b1"), "x")
    state = position("a1,e1 a5,e5", "recruiter,-", a1=3, **walls)
    assert "cannot be finished" in refusal(state, "a1-a2+a1")


def test_a_lancer_places_first_on_the_rim_and_ember_still_moves_first():
    state = clifftop.new("spires", talents="-,lancer")
    assert (state.to_move, len(state.moves())) == (1, 16)
    placing = played(state, "a1", "e5", "c3")
    assert parse(str(placing)) == placing
    assert (placing.play("c4").phase, placing.play("c4").to_move) == ("play", 0)


def test_a_drafted_lancer_places_first():
    state = position("- -", "-,-", "offer:lancer,mason,smith", side="t")
    assert played(state, "pick lancer", "pick mason").to_move == 1


def test_a_lancers_winning_step_removes_nobody():
    after = position("b2,e1 d4,e5", "lancer,-", b2=2, c3=3).play("b2-c3")
    assert (after.result, builders(after)) == (CLIMBED, "c3,e1 d4,e5")


def test_a_side_with_no_builder_left_is_blocked():
    after = position("b2,e1 d4", "lancer,-", a1=1).play("b2-c3+c4")
    assert (builders(after), after.result) == ("c3,e1 -", Result(0, "blocked"))
    assert parse(str(after)).result == after.result


def test_a_plasterer_replaces_lower_rivals_beside_either_builder():
    after = position("b2,e1 d2,d4", "plasterer,-", c3=1, e1=2, d2=1).play("b2-c3+c4")
    assert (builders(after), level(after, "d2"), level(after, "d4")) == ("c3,e1 -", 2, 1)


def test_inspectors_side_by_side_keep_each_other_from_a_plasterer():
    after = position("b2,e1 d3,d4", "plasterer,inspector", c3=1).play("b2-c3+b2")
    assert builders(after) == "c3,e1 d3,d4"


def test_a_short_box_serves_a_plasterer_by_file_and_then_rank():
    state = parse("01111/10111/11111/11101/11110 c2,e5 b4,d2 e plasterer,-")
    assert builders(state.play("c2-c3+c2")) == "c3,e5 d2"
