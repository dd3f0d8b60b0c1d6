"""Our own variant, in which a lead in layers wins from the deciding turn on."""

import pytest

import clifftop
from clifftop import InvalidInput, Result
from clifftop.core.bots import Budget
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.games.rise import engine
from clifftop.games.rise.rules.ruleset import VARIANTS
from tests.kit import ROOT, played, rng
from tests.rise.boards import RING, board

RISE, DECIDING = GAMES["rise"], VARIANTS["towers"]
EMBERS_LAST = DECIDING - 1  # so Tide is judged first


def last_action(turn, variant="towers", **pieces):
    return board(**pieces, counts=f"{turn} 1 {turn}", variant=variant)


def test_the_classic_rules_stay_the_default_and_the_variant_starts_from_the_line():
    assert RISE.read_options({}) == {"rules": 1, "start": "single", "variant": "classic"}
    assert RISE.read_options({"variant": "towers"})["start"] == "long"
    assert str(clifftop.new("rise", variant="towers", start="single")).startswith("0,0 1 2")


def test_a_stored_record_plays_to_the_same_end():
    stored = (ROOT / "tests" / "stored" / "rise-towers" / "record.txt").read_bytes()
    states = read_record(stored, find).states
    assert (states[-1].turn, states[-1].result) == (58, Result(1, "towers"))
    assert sum(len(state.moves()) for state in states) == 44_826


def test_a_position_names_the_variant():
    state = clifftop.new("rise", variant="towers")
    assert str(state) == f"{clifftop.new('rise', start='long')} variant:towers"
    assert clifftop.parse("rise", str(state).upper()) == state != clifftop.new("rise", start="long")
    assert RISE.options_at(state, {})["variant"] == "towers"
    with pytest.raises(InvalidInput, match="classic or towers, not"):
        clifftop.parse("rise", "0,0 1 2 0 0,0 variant:spires")
    with pytest.raises(InvalidInput, match="position has variant=towers"):
        RISE.options_at(state, {"variant": "classic"})


@pytest.mark.parametrize(
    ("turn", "variant", "towers", "result"),
    [
        (EMBERS_LAST, "towers", "2,0t1", Result(1, "towers")),
        (EMBERS_LAST, "towers", "2,0t2 3,0t1 4,0e2", Result(1, "towers")),
        (EMBERS_LAST + 20, "towers", "2,0t1", Result(1, "towers")),
        (EMBERS_LAST + 1, "towers", "2,0e1", Result(0, "towers")),
        (EMBERS_LAST - 1, "towers", "2,0e1", None),
        (EMBERS_LAST, "towers", "2,0e1", None),
        (EMBERS_LAST, "towers", "2,0t1 3,0t1 4,0e2", None),
        (EMBERS_LAST, "classic", "2,0t1", None),
    ],
)
def test_only_a_lead_at_the_start_of_your_own_turn_wins(turn, variant, towers, result):
    state = last_action(turn, variant, ember="-1,0", tide="1,0", empty="0,0", towers=towers)
    after = state.play("tile 0,1")
    assert after.result == result == clifftop.parse("rise", str(after)).result
    assert (engine.perft(state, 2) == 0) == (result is not None)


def test_the_layer_that_grows_as_the_turn_starts_counts():
    state = last_action(EMBERS_LAST, ember="2,0 3,0 4,0 5,0 6,0", tide=RING, towers="0,0t1 7,0e1")
    assert state.play("tile 7,1").result == Result(1, "towers")
    assert "more layers" in str(RISE.presenter.warning(state, "tile 7,1"))
    for level in ("normal", "hard"):
        move = RISE.bot(level, 1, Budget(None, 1)).choose(state)
        assert move.startswith("strike") and state.play(move).result is None


def test_a_lead_that_is_taken_during_a_turn_has_to_last_through_the_rivals():
    counts = f"{DECIDING + 1} 2 {DECIDING}"
    state = board(ember=RING, tide="2,0 3,0 4,0", counts=counts, variant="towers")
    founded = played(state, "tile 0,0", "tile -2,0")
    assert founded.result is None
    assert played(founded, "tile 5,0", "tile 6,0").result == Result(0, "towers")
    assert engine.analyse(state, Budget(None, 20_000), rng()).score == 1
