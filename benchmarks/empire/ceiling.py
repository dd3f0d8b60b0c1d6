"""How much Empire's secrets cost: Normal meets players that cheat, which no level can.

One is Hard, shown every hand. The other also sees the order of the decks and of the stack, and
plays each of its moves out on that one true deal.
"""

import functools
import math
import random
from dataclasses import replace
from typing import Any

import numba

import clifftop
from benchmarks.common import arguments, print_table
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Budget
from clifftop.engine.native.memory import Record
from clifftop.games.empire import GAME, engine
from clifftop.games.empire.engine import bridge, race, search
from clifftop.games.empire.engine.game import DEALT, ROOT
from clifftop.games.empire.engine.nnue import shape
from clifftop.games.empire.rules import EmpireState
from clifftop.games.empire.rules.memory import dealt_openly


def sees_the_hands(state: EmpireState, nodes: int, rng: random.Random) -> str:
    shown = replace(state, known=dealt_openly(state.hands))
    return engine.best_move(shown, Budget(None, nodes), rng, None)


@numba.njit
def _true_chance(s: Record, games: Any, moves: Any, move: int) -> float:
    games[DEALT] = games[ROOT]
    return race.roll_out(s, games, moves, move)


def sees_every_card(state: EmpireState, nodes: int, rng: random.Random) -> str:
    s = search.new_search(shape.NETWORKS.shipped(engine.variant(state)), nodes, rng)
    games, legal = (
        bridge.load(state, rng.getrandbits(search.SEED_BITS)),
        bridge.numbered_moves(state),
    )
    return str(
        legal[max(legal, key=functools.partial(_true_chance, s, games, search.room_for_moves()))]
    )


CHEATS = {"Every hand": sees_the_hands, "Every card and tile": sees_every_card}


def wins(cheat: str, players: int, nodes: int, number: int) -> bool:
    """The seats rotate on each deal."""
    (seed, seat), rng = divmod(number, players), random.Random(number)
    state, normal = clifftop.new("empire", players=players, seed=seed), GAME.bot("normal", number)
    assert isinstance(state, EmpireState)
    while state.result is None:
        if len(moves := state.moves()) == 1:
            state = state.play(moves[0])
        elif state.to_move == seat:
            state = state.play(CHEATS[cheat](state, nodes, rng))
        else:
            state = state.play(normal.choose(state))
    return state.result.winner == seat


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each player and table")
    parser.add_argument("--nodes", type=int, default=10_000, help="for each of Hard’s moves")
    given, rows = parser.parse_args(), []
    with open_workers(given.workers) as workers:
        for cheat in CHEATS:
            rows.append([cheat])
            for players in (2, 4):
                job = functools.partial(wins, cheat, players, given.nodes)
                share = sum(workers.run(job, range(given.games))) / given.games
                margin = 196 * math.sqrt(share * (1 - share) / given.games)
                rows[-1].append(f"{share:.1%} ± {margin:.1f}")
    print_table(("It sees", "Against Normal", "Against three Normals"), rows)


if __name__ == "__main__":
    main()
