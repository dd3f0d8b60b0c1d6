"""The compiled search, driven from Python."""

import functools
import random

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native import limits, transposition
from clifftop.engine.native.jit import compile_for, compile_recursive
from clifftop.engine.native.timer import stop_after
from clifftop.games.rise.engine import actions, bridge, search
from clifftop.games.rise.engine.layout import SEARCH, Position
from clifftop.games.rise.rules.state import RiseState

_LOGIT = 150  # the value of log-odds of 1
_HARD_BLUR, _NORMAL_BLUR = 7, 63
_LONGEST_LINE = 6
# The share of a time budget that is spent searching. The rest sets up and spells the answer.
_SEARCH_SHARE = 0.95


@functools.cache
def compile_all() -> None:
    s, p = np.zeros(1, SEARCH)[0], Position(*[0] * len(Position._fields))
    compile_recursive(search.search, s, p, 0, 0, 0, 0)
    compile_for(search.deepen, s, p, 0)
    compile_for(search.follow, s, p, 0)
    compile_for(search.lay_tiles, s, 0)
    compile_recursive(actions.perft, s, p, 0)


def perft(state: RiseState, depth: int) -> int:
    if depth == 0 or state.result:
        return int(depth == 0)
    compile_all()
    return actions.perft(*bridge.load(state), depth)


def analyse(state: RiseState, budget: Budget, rng: random.Random) -> Analysis:
    return _think(state, budget, rng, search.MAX_DEPTH, _HARD_BLUR)


def plan_turn(state: RiseState, rng: random.Random) -> str:
    return _think(state, Budget(None, 1), rng, state.actions_left, _NORMAL_BLUR).move


def _think(state: RiseState, budget: Budget, rng: random.Random, depth: int, blur: int) -> Analysis:
    compile_all()
    record, position = bridge.load(state)
    entries = transposition.TranspositionTable(bits=16)
    entries.attach(record)
    record["whim"], record["blur"] = rng.getrandbits(62), blur
    record["node_limit"] = budget.nodes or limits.NO_LIMIT
    with stop_after(budget.ms and budget.ms * _SEARCH_SHARE, [record]):
        search.deepen(record, position, depth)
    action, line = int(record["best_action"]), list[str]()
    while action and not state.result and len(line) < _LONGEST_LINE:
        line.append(str(bridge.action_of(state, action)))
        state = state.play(line[-1])
        position, action = search.follow(record, position, action)
    value, depth, nodes = (int(record[name]) for name in ("best_value", "depth", "nodes"))
    score, ends_in = transposition.expected_result(value, _LOGIT), transposition.plies_to_end(value)
    return Analysis(line[0], score, depth, nodes, tuple(line), ends_in)
