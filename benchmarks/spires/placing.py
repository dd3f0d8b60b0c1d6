"""Plays Hard's placements for its talents against those of the base game's book.

Each dealt pairing is played twice, with the searched placement on either side.
"""

import functools
import random

from benchmarks.common import arguments, print_table, write_elo, write_score
from benchmarks.spires import duels
from clifftop.arena.ratings import rate
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Budget
from clifftop.games.spires import GAME, engine

_BY_THE_BOOK = Budget(None, 1)


def play_round(placing: int, nodes: int, seed: int) -> float:
    dealt = GAME.new({"rules": GAME.newest_rules, "talents": "dealt"}, seed)
    budget, rng, points = Budget(None, nodes), random.Random(seed), 0.0
    for seat in (0, 1):
        # The placing has a search of its own, so that it leaves nothing in the game's table.
        state, placer = dealt, engine.searcher_for(dealt, Budget(None, placing))
        while state.stage == "place":
            effort = Budget(None, placing) if state.side == seat else _BY_THE_BOOK
            state = duels.placed(state, placer, effort, rng)
        score = duels.duel(state, [engine.searcher_for(dealt, budget)] * 2, budget, rng)
        points += 1 - score if seat else score
    return points / 2


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--placing", type=int, default=500_000, help="the nodes for a side")
    parser.add_argument("--nodes", type=int, default=20_000, help="for a turn")
    given = parser.parse_args()
    with open_workers(given.workers) as workers:
        job = functools.partial(play_round, given.placing, given.nodes)
        rating = rate(list(workers.run(job, range(given.games // 2))))
    row = (given.placing, given.nodes, given.games, write_score(rating), write_elo(rating))
    print_table(("Nodes to place", "Nodes a turn", "Games", "Score", "Elo"), [row])


if __name__ == "__main__":
    main()
