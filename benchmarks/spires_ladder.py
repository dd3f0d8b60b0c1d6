"""Plays each step of Spires' ladder against the one below it."""

from itertools import pairwise

from benchmarks.common import arguments, played, print_table
from clifftop.arena.workers import open_workers
from clifftop.games import GAMES

# The top steps think for longer, so they play fewer games.
FEWER = {"normal-10": 120, "normal-11": 80, "normal-12": 120} | dict.fromkeys(
    ("normal-13", "normal-14", "normal-15", "hard"), 0
)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, help="for every step, Hard included")
    given = parser.parse_args()
    ladder, rows = [level.name for level in GAMES["spires"].levels if level.listed], []
    with open_workers(given.workers) as workers:
        for lower, upper in pairwise(ladder):
            if games := given.games or FEWER.get(upper, 200):
                rating = played(workers, given.keep, "spires", [upper, lower], games).summary()[
                    "rating"
                ]
                rows.append(
                    (
                        upper,
                        lower,
                        games,
                        "{score:.0%} ({score_low:.0%} to {score_high:.0%})".format(**rating),
                    )
                )
                print(*rows[-1], flush=True)
    print_table(("Step", "Against", "Games", "Won"), rows)


if __name__ == "__main__":
    main()
