from clifftop import Result
from tests.spires.talents.kit import CLIMBED, builders, level, position, refusal, talents


def test_a_navigator_wins_across_the_edge():
    assert position("c1,e3 c5,d5", "navigator,-", e3=2, a4=3).play("e3-a4").result == CLIMBED


def test_a_step_across_the_edge_keeps_its_direction():
    assert "north-east" in refusal(position("c1,e3 c5,d5", "navigator,miller[ne]"), "e3-a4+a3")
    slid = position("c1,e3 c5,d5", "navigator,polisher").play("e3-a4+a4")
    assert builders(slid) == "b5,c1 c5,d5"


def test_a_steeplejack_wins_only_from_level_2():
    low = position("b2,e1 a5,e5", "steeplejack,-", b2=1, c3=3)
    assert "followed by a build" in refusal(low, "b2-c3")
    assert low.play("b2-c3+c4").result is None
    assert position("b2,e1 a5,e5", "steeplejack,-", b2=2, c3=3).play("b2-c3").result == CLIMBED


def test_a_vaulter_wins_from_the_ground_over_either_sides_builder():
    for guilds in ("b3,c3 a5,e5", "b3,e1 c3,e5"):
        assert position(guilds, "vaulter,-", d3=3).winning_moves() == ["b3-d3"]


def test_a_jump_is_a_step_that_rivals_bind():
    assert "Warden" in refusal(position("b3,e1 c3,e5", "vaulter,warden", "noclimb", d3=3), "b3-d3")
    assert "diagonally" in refusal(position("b3,e1 c3,e5", "vaulter,weaver[c3]"), "b3-d3+d4")


def test_a_ferryman_clears_the_square_that_it_wins_on():
    after = position("c3,e1 b3,e5", "ferryman,-", c3=2, b3=3, d3=3).play("c3@b3-b3")
    assert (after.result, builders(after)) == (CLIMBED, "b3,e1 d3,e5")


def test_a_ferryman_needs_a_free_square_opposite():
    assert "cannot be used" in refusal(position("c3,d3 b3,e5", "ferryman,-"), "c3@b3-c4+c5")


def test_an_anglers_win_comes_before_its_pull():
    state = position("c3,e1 b2,e5", "angler,-", c3=2, d4=3)
    assert "ends the turn" in refusal(state, "c3-d4@b2")
    assert builders(state.play("c3-d4")) == "d4,e1 b2,e5"


def test_a_teamster_moves_both_or_builds_with_both_but_never_mixes_them():
    state = position("b2,d2 a5,e5", "teamster,-")
    assert not any(state.play("b2-b3,d2-d3").heights)
    assert level(state.play("b2+c2+c2"), "c2") == 2
    assert "does not build" in refusal(state, "b2-b3,d2-d3+d4")
    assert "beside your other builder" in refusal(state, "b2+a1+a2")
    assert "not finished" in refusal(state, "b2+a1")
    assert "each builder once" in refusal(state, "b2-b3,b3-b4")


def test_a_lone_teamster_may_just_step_or_just_build():
    moves = position("a1 a5,e5", "teamster,lancer", c3=1).moves()
    assert {"a1-b2", "a1+b2", "a1-b2+a1"} <= set(moves)


def test_either_step_of_two_can_win():
    for name in ("teamster", "drummer"):
        state = position("b2,c3 a5,e5", f"{name},-", b2=2, c3=3)
        assert state.play("c3-c4,b2-c3").result == CLIMBED
        assert position("b2,e1 a5,e5", f"{name},-", b2=2, c3=3).play("b2-c3").result == CLIMBED


def test_a_drummer_with_one_builder_walled_in_is_blocked():
    state = position("a1,d2 a5,e5", "drummer,-", a2=2, b1=2, b2=2)
    assert state.result == Result(1, "blocked")


def test_a_drummer_builds_once_with_each_after_both_have_moved():
    state = position("a1,e1 a5,e5", "drummer,-")
    assert "move before either builds" in refusal(state, "a1-a2+a1")
    assert "nobody to build on b1" in refusal(state, "a1-a2,e1-e2+a1+b1")
    assert state.play("a1-a2,e1-e2+a1+e1") == state.play("e1-e2,a1-a2+e1+a1")


def test_a_broker_chooses_which_rival_goes_where_and_wins_nothing_by_it():
    state = position("a1,e1 a5,e5", "broker,thatcher[a5]", a5=3)
    one, other = state.play("a1-a2+a1@a5"), state.play("a1-a2+a1@e5")
    assert builders(one) == builders(other) == "a5,e5 a2,e1"
    assert (talents(one), talents(other)) == ("broker,thatcher[a2]", "broker,thatcher[e1]")
    assert one.result is None


def test_a_broker_names_two_of_three_rivals():
    state = position("a1,e1 a5,c5,e5", "broker,roper")
    assert "not finished" in refusal(state, "a1-a2+a1@a5")
    assert builders(state.play("a1-a2+a1@a5@c5")) == "a5,c5 a2,e1,e5"


def test_a_broker_cannot_swap_with_a_lone_or_a_near_rival():
    assert "cannot be used" in refusal(
        position("a1,e1 a5", "broker,recruiter", c3=1), "a1-a2+a1@a5"
    )
    assert "cannot be used" in refusal(position("a1,e1 a3,e5", "broker,-"), "a1-a2+a1@a3")
