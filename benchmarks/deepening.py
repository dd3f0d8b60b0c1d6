"""How deep the study board's three lines get, and how long each request for them takes."""

import argparse
import time

from benchmarks.common import print_table
from clifftop.api import jobs
from clifftop.games import GAMES
from tests.kit import random_game

SECONDS = (1, 5, 20)
# A game, its options, and how many moves Easy makes first.
POSITIONS = {
    "Spires": ("spires", {}, 10),
    "Spires, placing": ("spires", {}, 0),
    "Spires, draft": ("spires", {"talents": "draft", "rules": 2}, 0),
    "Rise": ("rise", {}, 20),
    "Empire": ("empire", {"rules": 2}, 20),
}


def measure(name: str, marks: list[float]) -> list[str]:
    game, options, moves = POSITIONS[name]
    state = random_game(game, 1, moves, "easy", **options)[0][-1]
    GAMES[game].prepare(state)
    answers, turns = [], list[float]()
    while sum(turns) < max(marks):
        started = time.perf_counter()
        answers.append(jobs.best_lines(state, len(turns))[0])
        turns.append(time.perf_counter() - started)
    had = [max(n for n in range(len(turns)) if sum(turns[: n + 1]) <= at or not n) for at in marks]
    depths = [f"{answers[n].depth} ({answers[n].nodes / 1e6:.1f})" for n in had]
    return [name, f"{turns[0]:.2f} s", f"{max(turns):.2f} s", *depths]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, nargs="+", default=SECONDS)
    marks = parser.parse_args().seconds
    print("The depth that the page has by then, with millions of nodes in brackets.")
    heads = ["Position", "First answer", "Slowest answer", *(f"After {at:g} s" for at in marks)]
    print_table(heads, [measure(name, marks) for name in POSITIONS])


if __name__ == "__main__":
    main()
