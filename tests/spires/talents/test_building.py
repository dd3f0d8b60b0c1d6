from clifftop import Result
from clifftop.games.spires.rules import parse
from tests.spires.talents.kit import level, position, refusal

OPEN = "b2,d2 a5,e5"


def test_only_a_joiners_second_build_keeps_off_the_rim():
    state = position(OPEN, "joiner,-")
    assert state.play("b2-b3+a3+c3").result is None
    assert "not be on the rim" in refusal(state, "b2-b3+c3+a3")


def test_a_scaffolder_rises_to_level_3_without_winning_and_no_further():
    after = position(OPEN, "scaffolder,-", b2=2, c3=2).play("b2-c3+c3")
    assert (level(after, "c3"), after.result) == (3, None)
    assert "never a cap" in refusal(position(OPEN, "scaffolder,-", b2=3, c3=3), "b2-c3+c3")


def test_a_scaffolder_needs_no_other_build():
    # The 18 caps are all used, so nothing can go on the level 3 that it leaves.
    heights = "0xx00/xxxxx/xxxxx/1xxxx/3x0x0"
    assert parse(f"{heights} a1,e1 a5,e5 e -,-").result == Result(1, "blocked")
    assert parse(f"{heights} a1,e1 a5,e5 e scaffolder,-").moves() == ["a1-a2+a2"]


def test_a_bricklayers_idle_builder_builds_three_times_from_the_ground_only():
    state = position(OPEN, "bricklayer,-")
    assert level(state.play("b2-b3+a3+e1+e1+e1"), "e1") == 3
    assert "three times at most" in refusal(state, "b2-b3+a3+e1+e1+e1+e1")
    assert "your other builder" in refusal(state, "b2-b3+a3+a3")
    assert "on the ground" in refusal(position(OPEN, "bricklayer,-", d2=1), "b2-b3+a3+e1")


def test_a_rigger_caps_anywhere_but_only_after_a_step_down():
    state = position(OPEN, "rigger,-", b2=1)
    assert state.play("b2-b3+a3^a3").view(None)["caps"] == ["a3"]
    assert "only after moving down" in refusal(state, "d2-d3+d4^a1")
    assert "Only a cap" in refusal(state, "b2-b3+a3+e1")
    assert "usual build comes first" in refusal(state, "b2-b3^a3")


def test_a_wreckers_tier_goes_back_to_the_box_and_a_cap_stays():
    state = position(OPEN, "wrecker,-", e1=4)
    after = state.play("b2-b3+c3@c3")
    assert (after.heights, after.box) == (state.heights, state.box)
    assert "cannot be used" in refusal(state, "b2-b3+c3@e1")
