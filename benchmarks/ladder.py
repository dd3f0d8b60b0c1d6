"""Plays each step of a game's ladder against the one below it, and publishes the scores.

`clifftop rate` places a bot by them.
"""

from itertools import pairwise

from benchmarks.common import arguments, played, print_table, publish
from clifftop.arena.ratings import rate
from clifftop.arena.workers import open_workers
from clifftop.core.bots import RANDOM
from clifftop.games import GAMES

# A step plays 200 games, or more if they are very quick and fewer if they are slow.
GAME_COUNTS = {
    "spires": {"beginner": 400, "easy": 600}
    | {"normal-10": 120, "normal-11": 80, "normal-12": 120, "hard": 120},
    "rise": dict.fromkeys([*(f"easy-{step}" for step in range(2, 9)), "normal"], 500)
    | {"normal-12": 100, "normal-13": 80, "normal-14": 40, "hard": 40},
    "empire": dict.fromkeys((level.name for level in GAMES["empire"].levels), 1000),
}
OPTIONS = {"empire": {"rules": 2}}
# Empire's Hard gains next to nothing from more work, and its step needs many games.
PLAYERS = {"empire": {"hard": "hard:nodes=5000"}}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, help="for every step")
    given = parser.parse_args()
    ladder = [level.name for level in (RANDOM, *GAMES[given.game].levels)]
    options, rows, scores = OPTIONS.get(given.game, {}), [], {}
    with open_workers(given.workers) as workers:
        for lower, upper in pairwise(ladder):
            games = given.games or GAME_COUNTS.get(given.game, {}).get(upper, 200)
            players = [PLAYERS.get(given.game, {}).get(upper, upper), lower]
            match = played(workers, given.keep, given.game, players, games, options)
            rating, summary = rate(match.rounds), match.summary()
            scores[upper] = round(rating.score, 3)
            won, drawn = (f"{n / games:.0%}" for n in (summary["wins"][0], summary["draws"]))
            score = f"{rating.score:.0%} ({rating.score_low:.0%} to {rating.score_high:.0%})"
            rows.append((upper, lower, games, won, drawn, score))
            print(*rows[-1], flush=True)
    publish(given.game, ladder={"options": options, "scores": scores})
    print_table(("Step", "Against", "Games", "Won", "Drawn", "Score"), rows)


if __name__ == "__main__":
    main()
