import pytest

import clifftop
from clifftop.games.spires.rules.squares import NAMES
from tests.kit import played
from tests.spires.talents.kit import position, refusal, talents

OPEN = "b2,d2 a5,e5"


def test_a_bar_binds_both_sides_until_it_is_lifted():
    barred = position(OPEN, "miller,-").play("b2-b3+b2@s")
    assert talents(barred) == "miller[s],-"
    assert "barred that direction: south" in refusal(barred, "a5-a4+a5")
    again = barred.play("a5-b5+a5")
    assert "barred that direction: south" in refusal(again, "b3-b2+b3")
    assert "cannot be used" in refusal(again, "b3-c3+b3@n")
    assert talents(again.play("b3-c3+b3@calm")) == "miller,-"


def test_a_statue_closes_its_square_to_both_sides_until_it_is_moved():
    state = position(OPEN, "sculptor,-").play("b2-b3+b4@b4")
    assert "statue closes b4" in refusal(state, "a5-b4+a5")
    state = state.play("a5-b5+a5")
    assert "statue closes b4" in refusal(state, "b3-c3+b4")
    assert talents(state.play("b3-c3+b3")) == "sculptor[b4],-"
    assert talents(state.play("b3-c3+b3@c2")) == "sculptor[c2],-"


@pytest.mark.parametrize(
    ("before", "height", "after"),
    [
        ("notary", 0, "notary[2:c3]"),
        ("notary", 3, "notary"),
        ("notary[1:c3]", 1, "notary[0:c3]"),
        ("notary[1:c3]", 3, "notary[1]"),
        ("notary[0:c3]", 1, "notary[0]"),
    ],
)
def test_a_tier_takes_a_seal_and_a_build_destroys_one(before, height, after):
    assert talents(position(OPEN, f"{before},-", c3=height).play("b2-b3+c3")) == f"{after},-"


def test_a_seal_is_closed_only_to_the_rival():
    state = position("b2,e1 d4,e5", "notary[2:c3],-", c3=1)
    assert "b2-c3+b2" in state.moves()
    assert "seal closes c3" in refusal(state.play("e1-e2+e1"), "d4-c3+d4")


@pytest.mark.parametrize(
    ("name", "guild"),
    [
        *((name, "b3,e1") for name in ("trader", "porter", "vaulter", "ferryman", "angler")),
        *((name, "b3,e1") for name in ("bailiff", "archer", "sapper", "plasterer")),
        ("lancer", "a3,e1"),
        ("trapper", "b2,d3"),
    ],
)
def test_a_builder_on_a_seal_is_safe(name, guild):
    def touches(notary):
        heights = {"c3": 2, "b3": 3, "b4": 3}
        state, seal = position(f"{guild} c3,e5", f"{name},{notary}", **heights), NAMES.index("c3")
        return any(
            seal not in child.builders[1]
            or child.heights[seal] != 2
            or move.startswith("b3-d3")
            or (child.result and child.result.reason == "trapped")
            for move, child in state.children().items()
        )

    assert touches("notary[2]") and not touches("notary[2:c3]")


@pytest.mark.parametrize("kept", ["miller[w]", "sculptor[e1]", "notary[1:a1]"])
def test_a_winning_step_leaves_what_is_kept(kept):
    assert talents(position(OPEN, f"{kept},-", a1=1, b2=2, c3=3).play("b2-c3")) == f"{kept},-"


@pytest.mark.parametrize(
    ("pair", "words"),
    [
        ("miller[up],-", "bars n, ne"),
        ("miller[calm],-", "bars n, ne"),
        ("sculptor[a5],-", "no builder and no cap"),
        ("sculptor[b2],-", "no builder and no cap"),
        ("sculptor[e1],-", "no builder and no cap"),
        ("sculptor[a1+c3],-", "only one statue"),
        ("sculptor[c3],sculptor[c3]", "Both sides have a token on c3"),
        ("sculptor[c3],notary[2:c3]", "Both sides have a token on c3"),
        ("notary[4],-", "0 to 3 seals"),
        ("notary[c3],-", "0 to 3 seals"),
        ("notary[3:c3],-", "three seals in all"),
        ("notary[1:a5],-", "rival stands on"),
        ("notary[1:e1],-", "tier with no cap"),
        ("notary[1:a1],-", "tier with no cap"),
    ],
)
def test_an_impossible_memory_is_refused(pair, words):
    with pytest.raises(clifftop.InvalidInput, match=words):
        position(OPEN, pair, a5=1, c3=1, e1=4)


def test_a_picture_shows_statue_seals_and_wind():
    state = played(position(OPEN, "sculptor,notary"), "b2-b3+b2@c3", "a5-b5+a5")
    assert state.to_text().count("*") == state.to_svg().count(">*<") == 2
    for picture in (state.to_text(), state.to_svg()):
        assert "On c3: the Sculptor’s statue." in picture and "2 seals in hand" in picture
    windy = position(OPEN, "miller[ne],-")
    assert "barred: north-east" in windy.to_text() and "barred: north-east" in windy.to_svg()
