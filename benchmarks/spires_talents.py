"""Plays every talent against every other, Hard on both sides. The computer drafts by the result."""

from itertools import combinations

from benchmarks.common import arguments, played, print_table, publish
from clifftop.arena.workers import open_workers
from clifftop.games.spires.rules.rulesets import FIRST_RULESET

HARD = "hard:nodes=50000"


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=12, help="with each talent of a pair first")
    given = parser.parse_args()
    names = list(FIRST_RULESET.pool)
    wins = dict.fromkeys(((ours, theirs) for ours in names for theirs in names), 0)
    with open_workers(given.workers) as workers:
        for pair in combinations(names, 2):
            for ember, tide in (pair, pair[::-1]):
                options = {"talents": f"{ember},{tide}"}
                match = played(workers, given.keep, "spires", [HARD, HARD], given.games, options)
                first, second = match.summary()["wins_by_seat"]
                wins[ember, tide] += first
                wins[tide, ember] += second
    games = 2 * given.games
    rates = [[0.5 if a == b else round(wins[a, b] / games, 3) for b in names] for a in names]
    strength = {
        a: round(sum(wins[a, b] for b in names) / games / (len(names) - 1), 3) for a in names
    }
    publish("spires", talents={"names": names, "wins": rates, "strength": strength})
    rows = [
        (
            a.title(),
            *("" if a == b else f"{rate:.0%}" for b, rate in zip(names, row, strict=True)),
            f"{strength[a]:.0%}",
        )
        for a, row in zip(names, rates, strict=True)
    ]
    print_table(("", *(name[:3].title() for name in names), "All"), rows)


if __name__ == "__main__":
    main()
