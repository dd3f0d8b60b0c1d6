"""What the log, the coach and the casual levels make of the talents."""

import pytest

import clifftop
from tests.spires.talents.kit import SPIRES, position, told

GUILDS = "b2,e1 d4,e5"


@pytest.mark.parametrize(
    ("state", "move", "words"),
    [
        (position(GUILDS, "lancer,-"), "b2-c3+c4", "Ann removed the rival on d4."),
        (position(GUILDS, "miller,-"), "b2-c3+c4@sw", "Ann barred a direction: south-west."),
        (position(GUILDS, "notary,-"), "b2-c3+c4", "Ann sealed c4."),
        (position(GUILDS, "recruiter,-"), "b2-c3+c4@b2", "Ann gained a builder on b2."),
        (position(GUILDS, "slinger,-"), "b2-c3+c4^a1", "Ann spent their once-a-game power."),
        (position("c3,e1 b3,e5", "ferryman,-"), "c3@b3-c4+c5", "a rival from b3 to d3."),
        (position("b2,d3 c3,e5", "trapper,-"), "b2-b3", "caught a rival"),
    ],
)
def test_the_log_tells_what_a_power_did(state, move, words):
    assert words in told(state, move)


@pytest.mark.parametrize(
    ("state", "move", "words"),
    [
        (position(GUILDS, "lancer,-"), "b2-c3+c4", "with fewer builders"),
        (position(GUILDS, "smuggler,-"), "@a1+a2", "gains a builder"),
        (position(GUILDS, "sapper,-", d4=1), "b2-c3+b2@d4", "lose height"),
        (position("b2,b4 d4,e5", "recruiter,-"), "b2-b3+a2@b4", "gives up a builder"),
        (position("- -", "mason,-"), "e3", "on the edge, with 5 squares"),
        (position(GUILDS, "miller,-", c5=1), "b2-a1+a2@nw", "from climbing to c5"),
        (position(GUILDS, "miner,-", b2=1, c5=1), "b2-a1+a2", "from climbing next turn"),
        (position("b4,e1 d4,e5", "wrecker,-", c5=1), "e1-e2+e1@c5", "lowers c5"),
        (position(GUILDS, "sculptor,-", d4=2, c3=3), "b2-b3+b2@c3", "from winning on c3"),
        (position(GUILDS, "slinger,-", d4=2, d5=3), "b2-b3+b2^d5", "caps the spire"),
    ],
)
def test_the_coach_says_what_a_power_achieves(state, move, words):
    assert words in str(SPIRES.coach.reason(state, move))


def test_the_coach_knows_that_a_steeplejack_still_reaches_a_raised_square():
    def reason(rival):
        return str(SPIRES.coach.reason(position(GUILDS, f"-,{rival}", c3=1), "b2-b3+c3"))

    assert "from climbing to c3" in reason("-")
    assert "from climbing to c3" not in reason("steeplejack")


@pytest.mark.parametrize(("rival", "denied"), [("-", True), ("courier", False)])
def test_the_coach_counts_a_step_up_that_comes_second(rival, denied):
    state = position(GUILDS, f"-,{rival}", c3=1, c4=1)
    assert ("from climbing to c3" in str(SPIRES.coach.reason(state, "b2-b3+c3"))) == denied


@pytest.mark.parametrize(("talent", "has_edges"), [("-", True), ("navigator", False)])
def test_the_coach_praises_the_middle_only_where_the_edges_limit_a_builder(talent, has_edges):
    inward = SPIRES.coach.reason(position(GUILDS, f"{talent},-", b2=1), "b2-c3+b2")
    assert ("for the middle" in str(inward)) == has_edges


def test_the_coach_counts_the_squares_beside_a_start():
    assert "with 3 squares" in str(SPIRES.coach.reason(clifftop.new("spires"), "a1"))


def test_the_coach_calls_only_a_climb_a_climb():
    state = position("b2,e1 c5,e5", "warden,matchmaker", b3=1, d5=1, e5=1)
    assert "from winning on d5" in str(SPIRES.coach.reason(state, "b2-b3+a3"))


def test_the_coach_sees_that_the_last_builder_can_be_removed():
    state = position("a2 e5,d1", "-,lancer", b2=1, d2=1)
    assert "no win next turn" in str(SPIRES.coach.reason(state, "a2-a1+b2"))
    assert "can win next turn" in str(SPIRES.coach.reason(state, "a2-b1+b2"))


def test_easy_finds_a_wall_of_two_caps_among_thousands_of_turns():
    state = position("b2,d2 a5,e5", "slinger,-", a4=2, b4=2, d4=2, e4=2)
    assert state.play(SPIRES.bot("easy", 1).choose(state)).result == clifftop.Result(0, "blocked")


def test_a_beginner_stops_a_win_with_its_power():
    state = position("a1,b1 d4,e5", "slinger,-", d4=2, d5=3)
    assert not state.play(SPIRES.bot("beginner", 1).choose(state)).winning_moves()


@pytest.mark.parametrize(
    ("name", "words"), [("stilwalker", "mean stiltwalker"), ("xyzzy", "list them all")]
)
def test_an_unknown_talent_gets_a_short_answer(name, words):
    with pytest.raises(clifftop.InvalidInput, match=words) as caught:
        clifftop.new("spires", talents=f"{name},-")
    assert len(str(caught.value)) < 150


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (position("- -", "lancer,-"), "start on the rim"),
        (position("a3 -", "matchmaker,-"), "opposite the first"),
    ],
)
def test_the_prompt_to_place_names_a_talents_rule(state, words):
    assert words in str(SPIRES.presenter.steps(state, 0).prompt)
