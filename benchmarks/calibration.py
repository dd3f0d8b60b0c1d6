"""Checks the review's chances: of the positions given about p, how many did the mover win?"""

import random
from collections import defaultdict
from functools import partial
from statistics import fmean

from benchmarks.common import arguments, print_table
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Budget, mover
from clifftop.core.review import REVIEW
from clifftop.games import GAMES

# The self-play's nodes a move, and how many positions of a game are judged.
PLAY = {"spires": (10_000, 5), "rise": (3000, 8), "empire": (5000, 5)}
BINS = 5


def forecasts(name: str, seed: int) -> list[tuple[float, float]]:
    game, rng, (nodes, count) = GAMES[name], random.Random(seed), PLAY[name]
    states, bot = [game.new({}, seed)], game.bot("hard", seed, Budget(None, nodes))
    while (result := states[-1].result) is None:
        states.append(states[-1].play(bot.choose(states[-1].sample(mover(states[-1]), rng))))
    return [
        (
            (game.engine.analyse(state.sample(mover(state), rng), REVIEW, rng).score + 1) / 2,
            0.5 if result.winner is None else result.winner == state.to_move,
        )
        for state in rng.choices(states[:-1], k=count)
    ]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=60, help="of each game")
    given, rows = parser.parse_args(), []
    with open_workers(given.workers) as workers:
        for name in PLAY:
            bins = defaultdict(list)
            for pairs in workers.run(partial(forecasts, name), range(given.games)):
                for chance, outcome in pairs:
                    bins[min(int(chance * BINS), BINS - 1)].append((chance, outcome))
            cells = (
                f"{fmean(c for c, _ in b):.0%} → {fmean(o for _, o in b):.0%} ({len(b)})"
                if b
                else ""
                for b in map(bins.__getitem__, range(BINS))
            )
            rows.append((name.title(), *cells))
    print_table(
        (
            "Said → won (positions)",
            *(f"{100 * n // BINS}–{100 * (n + 1) // BINS}%" for n in range(BINS)),
        ),
        rows,
    )


if __name__ == "__main__":
    main()
