"""Plays each step of a game's ladder against the one below it."""

from itertools import pairwise

from benchmarks.common import arguments, played, print_table
from clifftop.arena.ratings import rate
from clifftop.arena.workers import open_workers
from clifftop.games import GAMES

# A step plays 200 games, or more if they are very quick and fewer if they are slow.
GAME_COUNTS = {
    "spires": {"normal-10": 120, "normal-11": 80, "normal-12": 120, "hard": 120},
    "rise": dict.fromkeys([*(f"easy-{step}" for step in range(2, 9)), "normal"], 500)
    | {"normal-12": 100, "normal-13": 80, "normal-14": 40, "hard": 40},
}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, help="for every step")
    given = parser.parse_args()
    ladder, rows = [level.name for level in GAMES[given.game].levels if level.listed], []
    with open_workers(given.workers) as workers:
        for lower, upper in pairwise(ladder):
            games = given.games or GAME_COUNTS.get(given.game, {}).get(upper, 200)
            match = played(workers, given.keep, given.game, [upper, lower], games)
            rating, summary = rate(match.rounds), match.summary()
            won, drawn = (f"{n / games:.0%}" for n in (summary["wins"][0], summary["draws"]))
            score = f"{rating.score:.0%} ({rating.score_low:.0%} to {rating.score_high:.0%})"
            rows.append((upper, lower, games, won, drawn, score))
            print(*rows[-1], flush=True)
    print_table(("Step", "Against", "Games", "Won", "Drawn", "Score"), rows)


if __name__ == "__main__":
    main()
