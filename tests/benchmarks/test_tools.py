"""The parts of Spires' benchmarks that decide what their figures mean."""

from collections import Counter

import pytest

from benchmarks.common import Log
from benchmarks.spires import duels, peer, tunable
from benchmarks.spires.powers import uses_power
from benchmarks.spires.spsa import Spsa
from clifftop.arena.playing import Outcome
from clifftop.core.bots import Budget
from clifftop.games.spires import engine, odds
from clifftop.games.spires.rules import RULESETS, parse
from tests.kit import rng


def test_a_log_resumes_without_the_line_that_was_cut_short(tmp_path):
    Log(tmp_path, "games").add({"number": 1})
    with (tmp_path / "games.jsonl").open("a") as file:
        file.write('{"numb')
    Log(tmp_path, "games").add({"number": 2})
    assert Log(tmp_path, "games").entries == [{"number": 1}, {"number": 2}]


@pytest.mark.parametrize(
    ("board", "score"),
    [
        ("00000/00000/00000/00000/23000 a1,e5 c3,d4", 1),  # Ember wins at once
        ("00000/00000/00000/33000/21000 b1,e5 c5,d4", 1),  # or soon
        ("00000/00000/00000/30000/23000 e5,d5 a1,d3", 0),  # or cannot stop Tide
    ],
)
def test_a_duel_scores_for_ember(board, score):
    state, budget = parse(f"{board} e mason,porter"), Budget(None, 2000)
    assert duels.duel(state, [engine.searcher_for(state, budget)] * 2, budget, rng()) == score


def test_spsa_finds_the_better_values_through_noise():
    spsa, chance = Spsa([100, 100, 4], 3000), rng()

    def strength(values):
        return -(((values[0] - 140) / 60) ** 2) - ((values[1] - 70) / 60) ** 2

    for number in range(3000):
        up, down = spsa.trial(number)
        assert min(*up, *down) >= 1
        spsa.learn(number, float(chance.random() < 0.5 + (strength(up) - strength(down)) / 4))
    assert spsa.values[:2] == pytest.approx([140, 70], abs=15)


def test_a_tunable_search_stays_out_of_the_shipped_cache():
    with pytest.raises(RuntimeError, match="shipped one's cache"):
        tunable.install()


def test_a_game_that_the_peer_forfeits_is_left_out_and_one_that_hard_does_is_lost():
    outcomes = [
        Outcome(0, 0, 0, "illegal", "", [], [(1, "illegal")]),
        Outcome(1, 1, 0, "time", "", [], [(0, "time")]),
        Outcome(2, 0, 0, "climbed", "", []),
        Outcome(3, None, None, "long", "", []),
    ]
    assert peer.hards_scores(outcomes) == {1: 0, 2: 1, 3: 0.5}


def test_the_peer_plays_fair_pairings_of_only_its_own_talents():
    names = RULESETS[2].pool[3:]
    pairings = peer.fair_pairings(names, 100, 1)
    turns = Counter(name for pair in pairings.elements() for name in pair)
    assert pairings.total() == 100 and set(turns) <= set(names) and len(turns) > 0.9 * len(names)
    assert all(odds.FAIR[0] <= odds.first_player_chance(*pair) <= odds.FAIR[1] for pair in pairings)


@pytest.mark.parametrize(
    ("talent", "move", "used"),
    [
        ("mason", "b4-c3+c4", False),
        ("mason", "b4-c3+c4+b4", True),
        ("warden", "b4-c3+c4", False),
        ("warden", "b4-a5+a4", True),
    ],
)
def test_a_turn_uses_a_power_if_no_plain_turn_does_the_same(talent, move, used):
    state = parse(f"10000/00000/00000/00000/00000 b4,d2 b2,d4 e {talent},-")
    assert uses_power(state, move) == used
