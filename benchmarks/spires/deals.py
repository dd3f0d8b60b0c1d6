"""Checks the newest ruleset's deals with fresh games, which had no part in choosing them."""

import random
from statistics import NormalDist

import numpy as np

from benchmarks.common import arguments, print_table
from benchmarks.spires.model import Floats
from benchmarks.spires.pairings import Scores
from clifftop.arena.workers import open_workers
from clifftop.games.spires import GAME
from clifftop.games.spires.odds import FAIR
from clifftop.games.spires.rules import RULESETS

_GAMES_A_JOB = 4


def true_spread(games: Floats, points: Floats) -> tuple[float, float, float]:
    """The standard deviation of the cells' true scores, and its 95% interval.

    That is the spread of their results, less what chance alone adds to so few games.
    """
    scores = points / games
    excess = (scores - scores.mean()) ** 2 - scores * (1 - scores) / (games - 1)
    margin = 1.96 * excess.std() / len(excess) ** 0.5
    spread, low, high = (max(excess.mean() + by, 0) ** 0.5 for by in (0, -margin, margin))
    return spread, low, high


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=16, help="for each deal")
    parser.add_argument("--nodes", type=int, default=10_000, help="for a turn")
    parser.add_argument("--deals", type=int, help="so many of them, at random")
    given = parser.parse_args()
    ruleset, scores = RULESETS[GAME.newest_rules], Scores(given.keep, "deals", given.nodes)
    names, deals = ruleset.pool, [(ember, tide) for ember, tide in ruleset.deals]
    deals = random.Random(1).sample(deals, len(deals))[: given.deals]
    cells = tuple(np.array([[names.index(name) for name in deal] for deal in deals]).T)
    with open_workers(given.workers) as workers:
        while (short := scores.tables(names)[0][cells] < given.games).any():
            scores.play(workers, [deals[at] for at in np.flatnonzero(short)], _GAMES_A_JOB)
    games, points = (table[cells] for table in scores.tables(names))
    mean, (spread, low, high) = (points / games).mean(), true_spread(games, points)
    margin = 1.96 * (points / games).std() / len(games) ** 0.5
    normal = NormalDist(mean, max(spread, 1e-6))
    row = (
        *(given.nodes, len(deals), f"{games.sum():.0f}", f"{mean:.1%} ± {margin:.1%}"),
        f"{spread:.1%} ({low:.1%} to {high:.1%})",
        f"{normal.cdf(FAIR[1]) - normal.cdf(FAIR[0]):.0%}",
    )
    heads = ("Nodes", "Deals", "Games", "First player", "True spread", "Fair, if that is normal")
    print_table(heads, [row])


if __name__ == "__main__":
    main()
