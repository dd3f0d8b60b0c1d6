"""A batch's starts, its threads and its chance, and the example that trains on one."""

import copy
import multiprocessing
import re
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import clifftop
from clifftop.adapters import batch
from clifftop.adapters.batch import SpiresBatch
from tests.kit import ROOT, match, random_game

START = "00000/00000/00000/00000/00000 b4,d2 d4,b2 e -,-"


@pytest.mark.parametrize("supply", ["box", "unlimited"])
def test_each_game_starts_from_its_position_and_comes_back_to_it(supply):
    starts = [s for seed in (1, 2) for s in random_game("spires", seed, supply=supply)[0][:-1]]
    games = SpiresBatch(len(starts), positions=starts, seed=1)
    for n, start in enumerate(starts):
        moves = [games.move(n, action) for action in games.masks[n].nonzero()[0]]
        assert games.state(n) == start and sorted(moves) == sorted(start.moves())
        own, rivals = start.by_side(start.builders)
        levels = ([at for at in range(25) if start.heights[at] > level] for level in range(3))
        marked = [plane.ravel().nonzero()[0].tolist() for plane in games.observations[n]]
        assert marked == [*levels, sorted(start.caps), list(own), list(rivals)]
    first, ended = copy.deepcopy(games), set()
    for _ in range(105):
        won = games.step(games.random_actions())
        ended.update(won.nonzero()[0])
        for name in ("observations", "masks", "to_move"):
            assert np.array_equal(getattr(games, name)[won], getattr(first, name)[won])
    assert len(ended) == len(starts)


@pytest.mark.parametrize(
    "text",
    [
        "00000/00000/00000/33000/32000 a1,e5 c3,c4 e -,-",  # no win from level 3 to level 3
        "11111/11111/11111/11111/11000 a1,e1 c3,c4 t -,-",  # no tier left for the ground
    ],
)
def test_a_position_that_play_seldom_reaches_has_the_rules_moves(text):
    games = SpiresBatch(1, positions=text)
    moves = [games.move(0, action) for action in games.masks[0].nonzero()[0]]
    assert sorted(moves) == sorted(clifftop.parse("spires", text).moves())


def test_positions_are_dealt_round_and_kept_by_reset():
    empty, placed = clifftop.new("spires"), clifftop.parse("spires", START)
    games = SpiresBatch(3, positions=[START, empty])
    for positions, expected in ((None, [placed, empty, placed]), (placed, [placed] * 3)):
        games.step(games.random_actions())
        games.reset(positions)
        assert [games.state(n) for n in range(3)] == expected


@pytest.mark.parametrize(
    ("positions", "words"),
    [
        ([], "at least one position"),
        ([START] * 3, "which is 2. It was given 3"),
        ([START, "nonsense"], "Position 1 cannot start a game. A Spires position"),
        (clifftop.new("rise"), "not a Spires state"),
        (7, "7 is not a Spires state"),
        (clifftop.new("spires", talents="mason,-"), "only the base game"),
        (clifftop.new("spires", talents="draft"), "only the base game"),
        (clifftop.new("spires").forfeit(0), "is over"),
        ([START, clifftop.new("spires", supply="unlimited")], "the batch has supply=box"),
    ],
    ids=range(9),
)
def test_positions_that_cannot_start_are_refused_and_change_nothing(positions, words):
    games = SpiresBatch(2)
    games.step([128, 129])
    with pytest.raises(clifftop.InvalidInput, match=words):
        games.reset(positions)
    assert games.state(1) == clifftop.new("spires").play("b1")


def test_a_position_must_have_the_supply_that_was_asked_for():
    with pytest.raises(clifftop.InvalidInput, match="the batch has supply=unlimited"):
        SpiresBatch(1, supply="unlimited", positions=START)


@pytest.mark.parametrize("position", [START, clifftop.new("spires").play("c3")], ids=str)
def test_every_legal_action_is_as_likely_as_another(position):
    games = SpiresBatch(60_000, positions=position, seed=1)
    counts, legal = Counter(games.random_actions().tolist()), games.masks[0].nonzero()[0]
    assert sorted(counts) == legal.tolist()
    assert all(abs(count * len(legal) / 60_000 - 1) < 0.15 for count in counts.values())


def play_on(games):
    wins = [games.step(games.random_actions()) for _ in range(80)]
    return [array.tobytes() for array in (*wins, games.observations, games.masks)]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_threads_change_no_result_even_after_a_fork(monkeypatch):
    monkeypatch.setattr(batch, "_GAMES_WORTH_A_THREAD", 1)
    alone, shared = (SpiresBatch(101, seed=1, threads=threads) for threads in (1, 3))
    assert play_on(shared) == play_on(alone)
    way = "fork" if "fork" in multiprocessing.get_all_start_methods() else None
    with multiprocessing.get_context(way).Pool(1) as pool:
        assert pool.apply(play_on, [shared]) == play_on(alone)


@pytest.mark.parametrize("threads", [0, 1.5, True])
def test_threads_are_a_positive_whole_number(threads):
    with pytest.raises(clifftop.InvalidInput, match="threads"):
        SpiresBatch(1, threads=threads)


def test_the_example_learns_and_saves_a_bot_that_plays_a_match(tmp_path):
    script = ROOT / "examples" / "train_policy.py"
    command = [sys.executable, script, tmp_path, "--rounds", "1", "--games", "2"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    before, after = map(int, re.findall(r"wins (\d+)% of 50 games", said))
    assert after > before + 20 and "95% interval" in said
    summary, _ = match("spires", f"{tmp_path / 'bot.py'}:Bot", "easy", "--games", 2, "--workers", 1)
    assert (summary["games"], summary["forfeits"]) == (2, 0)
