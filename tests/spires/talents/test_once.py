import pytest

import clifftop
from clifftop import Result
from tests.spires.talents.kit import CLIMBED, builders, level, position, refusal, talents

GUILDS = "b2,e1 c3,e5"
SPENDING = {
    "carpenter": "b2+b3-b3+b4",
    "stiltwalker": "b2-a1+a2",
    "jockey": "b2-b3-b2+b3",
    "bailiff": "@c3@a5,e1-e2+e1",
    "smuggler": "@a5+a4",
    "slinger": "b2-b3+b4^d1",
    "archer": "b2-b3+b4@c3",
    "sapper": "b2-b3+b4@c3",
}


@pytest.mark.parametrize(("name", "move"), SPENDING.items())
def test_a_power_is_spent_by_its_use_and_by_nothing_else(name, move):
    state = position(GUILDS, f"{name},-", a1=2, c3=2)
    assert talents(state.play(move)) == f"{name}[used],-"
    assert talents(state.play("b2-b3+b4")) == f"{name},-"
    assert refusal(position(GUILDS, f"{name}[used],-", a1=2, c3=2), move)


@pytest.mark.parametrize(
    ("name", "move", "heights"),
    [
        ("carpenter", "b2+b3-b3", {"b2": 2, "b3": 2}),
        ("stiltwalker", "b2-b3", {"b2": 1, "b3": 3}),
        ("jockey", "b2-b3-b4-b5", {"b3": 1, "b4": 2, "b5": 3}),
        ("bailiff", "@c3@a1,b2-c3", {"b2": 2, "c3": 3}),
    ],
)
def test_a_win_by_the_power_spends_it(name, move, heights):
    state = position(GUILDS, f"{name},-", **heights)
    assert (state.play(move).result, talents(state.play(move))) == (CLIMBED, f"{name}[used],-")
    assert move in state.winning_moves()


@pytest.mark.parametrize("name", SPENDING)
def test_an_ordinary_win_spends_nothing(name):
    assert talents(position(GUILDS, f"{name},-", b2=2, b3=3).play("b2-b3")) == f"{name},-"


def test_a_bailiff_sends_each_rival_once_and_a_corner_just_left_is_free():
    state = position("b2,d2 a1,c3", "bailiff,-")
    assert builders(state.play("@a1@e5@c3@a1,b2-b3+b2")) == "b3,d2 a1,e5"
    assert "cannot be used" in refusal(state, "@c3@e1@e1@e5,b2-b3+b2")
    assert "names a corner" in refusal(state, "@c3,b2-b3+b2")


def test_a_smuggler_with_no_builder_left_is_blocked_only_once_spent():
    assert "@a1+a2" in position("- c3,e5", "smuggler,lancer", d4=1).moves()
    assert position("- c3,e5", "smuggler[used],lancer", d4=1).result == Result(1, "blocked")


def test_a_smuggler_has_a_third_builder_only_once_spent():
    assert position("a1,b2,e1 c3,e5", "smuggler[used],-").result is None
    with pytest.raises(clifftop.InvalidInput, match="a third only once"):
        position("a1,b2,e1 c3,e5", "smuggler,-")


def test_a_slinger_adds_two_caps_at_most():
    state = position(GUILDS, "slinger,-")
    assert state.play("b2-b3+b4^e4^b4").view(None)["caps"] == ["b4", "e4"]
    assert "two caps at most" in refusal(state, "b2-b3+b4^e4^b4^a1")


@pytest.mark.parametrize("height", [1, 3])
def test_an_archer_needs_exactly_two_levels(height):
    assert "cannot be used" in refusal(position(GUILDS, "archer,-", c3=height), "b2-b3+b4@c3")


def test_a_sappers_tiers_go_back_to_the_box_and_the_fall_wins_nothing():
    after = position(GUILDS, "sapper,acrobat", c3=3).play("b2-b3+b4@c3")
    assert (level(after, "c3"), after.box, after.result) == (0, (21, 18, 14, 18), None)
