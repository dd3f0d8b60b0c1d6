"""The compiled search, driven from Python."""

import functools
import random

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native import limits, transposition
from clifftop.engine.native.jit import compile_for, compile_recursive
from clifftop.engine.native.timer import stop_after
from clifftop.games.rise.engine import board, bridge, movegen, search, tuning
from clifftop.games.rise.engine.layout import SEARCH
from clifftop.games.rise.engine.position import Position
from clifftop.games.rise.rules.state import RiseState


@functools.cache
def compile_all() -> None:
    s, p = np.zeros(1, SEARCH)[0], Position(*[0] * len(Position._fields))
    compile_recursive(search.search, s, p, 0, 0, 0, 0)
    compile_for(search.iterative_deepening, s, p, 0)
    compile_for(search.follow, s, p, 0)
    compile_for(board.lay_tiles, s, 0)
    compile_recursive(movegen.perft, s, p, 0)


def perft(state: RiseState, depth: int) -> int:
    if depth == 0 or state.result:
        return int(depth == 0)
    compile_all()
    return movegen.perft(*bridge.load(state), depth)


def analyse(state: RiseState, budget: Budget, rng: random.Random) -> Analysis:
    return _think(state, budget, rng, search.MAX_DEPTH, tuning.HARD_NOISE)


def plan_turn(state: RiseState, rng: random.Random) -> str:
    return _think(state, Budget(None, 1), rng, state.actions_left, tuning.NORMAL_NOISE).move


def _think(
    state: RiseState, budget: Budget, rng: random.Random, depth: int, noise: int
) -> Analysis:
    compile_all()
    record, position = bridge.load(state)
    entries = transposition.TranspositionTable(tuning.TRANSPOSITION_BITS)
    entries.attach(record)
    record["noise_seed"], record["noise_mask"] = rng.getrandbits(62), noise
    record["node_limit"] = budget.nodes or limits.NO_LIMIT
    with stop_after(budget.ms and budget.ms * tuning.SEARCH_TIME_SHARE, [record]):
        search.iterative_deepening(record, position, depth)
    action, line = int(record["best_action"]), list[str]()
    while action and not state.result and len(line) < tuning.LONGEST_LINE:
        line.append(str(bridge.action_of(state, action)))
        state = state.play(line[-1])
        position, action = search.follow(record, position, action)
    value, depth, nodes = (int(record[name]) for name in ("best_value", "depth", "nodes"))
    score = transposition.expected_result(value, tuning.LOGIT)
    return Analysis(line[0], score, depth, nodes, tuple(line), transposition.plies_to_end(value))
