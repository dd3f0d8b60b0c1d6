"""How fast `SpiresBatch` is, side by side with OpenSpiel's `amazons`.

Both play random actions from a loop in Python, and are timed by the wall clock. Every step of
`amazons` counts, though three make one of its turns, and it writes no observations. The batch
writes observations and masks, and only its whole turns count: placing a builder does not.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pyspiel

from benchmarks.common import print_table
from clifftop.adapters.batch import SpiresBatch
from clifftop.games.spires.engine.batch import PLACE


def rate(work: Callable[[], int], seconds: float) -> float:
    """Of whatever `work` counts, a second. The first call is not timed."""
    work()
    count, started = 0, time.perf_counter()
    while (taken := time.perf_counter() - started) < seconds:
        count += work()
    return count / taken


def amazons(seconds: float) -> float:
    game, rng = pyspiel.load_game("amazons"), random.Random(1)

    def play_a_game() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return state.move_number()

    return rate(play_a_game, seconds)


def amazons_twice(seconds: float) -> float:
    """Its steps hold Python's lock, so a second core takes a second process."""
    with ProcessPoolExecutor(2) as pool:
        return sum(pool.map(amazons, [seconds] * 2))


def batch(size: int, threads: int, seconds: float) -> float:
    games = SpiresBatch(size, seed=1, threads=threads)

    def step() -> int:
        actions = games.random_actions()
        games.step(actions)
        return int((actions < PLACE).sum())

    return rate(step, seconds)


RUNS = {
    "`amazons`": amazons,
    "`amazons` in two processes": amazons_twice,
    "`SpiresBatch(1024)`": partial(batch, 1024, 1),
    "`SpiresBatch(32768)`": partial(batch, 32768, 1),
    "`SpiresBatch(32768, threads=2)`": partial(batch, 32768, 2),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="for each run")
    seconds = parser.parse_args().seconds
    # They take turns, so that a change in the machine's load falls on all alike.
    rounds = [[run(seconds) for run in RUNS.values()] for _ in range(3)]
    rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
    print_table(
        ("What", "Millions a second", "Times `amazons`"),
        [
            (name, f"{speed / 1e6:.2f}", f"{speed / rates[0]:.1f}")
            for name, speed in zip(RUNS, rates, strict=True)
        ],
    )


if __name__ == "__main__":
    main()
