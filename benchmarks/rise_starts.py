"""Plays Rise's Hard against itself from each start: who wins, how, and after how long."""

import statistics
from typing import cast

from benchmarks.common import arguments, played, print_table, publish, replays
from benchmarks.levels import HARD
from clifftop.arena.workers import open_workers
from clifftop.games.rise.rules import RiseState


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=24, help="from each start")
    given = parser.parse_args()
    hard, starts, table = f"hard:nodes={HARD['rise'][0]}", {}, []
    with open_workers(given.workers) as workers:
        for start in ("single", "long"):
            match = played(workers, given.keep, "rise", [hard, hard], given.games, {"start": start})
            summary = match.summary()
            first, second = summary["wins_by_seat"]
            ends = [cast(RiseState, replay.states[-1]) for replay in replays(match)]
            # Lopsided: a fair start would put the seats this far apart one time in twenty.
            lopsided = abs(first - second) > 1.96 * (first + second) ** 0.5
            starts[start] = {"games": given.games, "first_wins": first, "lopsided": lopsided}
            endings = ", ".join(f"{count} {reason}" for reason, count in summary["reasons"].items())
            turns = statistics.median(end.turn for end in ends)
            table.append((start, given.games, first, second, summary["draws"], turns, endings))
    publish("rise", starts=starts)
    print_table(
        ("Start", "Games", "First wins", "Second wins", "Draws", "Median turns", "Endings"), table
    )


if __name__ == "__main__":
    main()
