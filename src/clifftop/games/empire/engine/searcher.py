"""Information-set search: successive halving over the legal moves, by playouts on sampled deals.

Its nodes are the moves played in playouts, and its depth is their mean length.
"""

import functools
import math
import random
import time

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native.jit import compile_for
from clifftop.games.empire.engine import bridge, playing, playouts, policy, table
from clifftop.games.empire.engine.layout import GAME, MOST_MOVES
from clifftop.games.empire.engine.moves import list_moves
from clifftop.games.empire.rules.state import EmpireState

_PLAYOUTS_AT_ONCE = 48  # about a millisecond, between looks at the clock
_SEARCH_SHARE = 0.95  # of a time budget
# The rule of thumb's own choice starts with this many wins in hand, which settles ties for it.
_HEAD_START = 0.5


@functools.cache
def compile_all() -> None:
    games, moves = np.zeros(2, GAME), np.zeros(MOST_MOVES, np.int64)
    compile_for(table.lay, games[0], 0, 0, 0)
    compile_for(list_moves, games[0], moves)
    compile_for(playing.play, games[0], 0)
    compile_for(policy.favourite, games[0], moves)
    compile_for(playouts.play_out, games, moves, np.zeros((1, 1)), moves)


def rule_of_thumb(state: EmpireState, rng: random.Random) -> str:
    compile_all()
    games = bridge.load(state, rng.getrandbits(62))
    favourite = policy.favourite(games[0], np.zeros(MOST_MOVES, np.int64))
    return str(bridge.numbered_moves(state)[favourite])


def analyse(state: EmpireState, budget: Budget, rng: random.Random) -> Analysis:
    return appraise(state, budget, rng, None)[0]


def appraise(
    state: EmpireState, budget: Budget, rng: random.Random, move: str | None
) -> tuple[Analysis, float]:
    """The best move, and the score of `move`, which is played out on all the same deals."""
    compile_all()
    started = time.perf_counter()
    games = bridge.load(state.sample(state.decider, rng), rng.getrandbits(62))
    legal, scratch = bridge.numbered_moves(state), np.zeros(MOST_MOVES, np.int64)
    numbers, moves = np.array(list(legal)), list(legal.values())
    head_start = _HEAD_START * (numbers == policy.favourite(games[0], scratch))
    kept = [] if move is None else [moves.index(state.check(move))]
    wins, alive = np.zeros(len(moves)), list(range(len(moves)))
    deals = nodes = played = 0

    def spent() -> float:
        seconds = time.perf_counter() - started
        by_time = seconds * 1000 / (budget.ms * _SEARCH_SHARE) if budget.ms else 0
        return max(by_time, nodes / budget.nodes if budget.nodes else 0)

    stages = max(math.ceil(math.log2(len(moves))), 1)
    for stage in range(1, stages + 1):
        tried = sorted({*alive, *kept})
        results = np.zeros((max(_PLAYOUTS_AT_ONCE // len(tried), 1), len(tried)))
        while not deals or spent() < stage / stages:
            nodes += playouts.play_out(games, numbers[tried], results, scratch)
            wins[tried] += results.sum(axis=0)
            deals, played = deals + len(results), played + results.size
        alive.sort(key=lambda index: -wins[index] - head_start[index])
        alive = alive[: math.ceil(len(alive) / 2)]
    best, scores = str(moves[alive[0]]), 2 * wins / deals - 1
    analysis = Analysis(best, float(scores[alive[0]]), nodes // played, nodes, (best,))
    return analysis, float(scores[(kept or alive)[0]])
