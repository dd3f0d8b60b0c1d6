"""The compiled search, driven from Python."""

import functools
import random

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native import limits, transposition
from clifftop.engine.native.jit import compile_for, compile_recursive
from clifftop.engine.native.memory import Record
from clifftop.engine.native.timer import stop_after
from clifftop.engine.native.transposition import TranspositionTable
from clifftop.engine.nnue.network import Network
from clifftop.games.rise.engine import board, bridge, movegen, search, tuning
from clifftop.games.rise.engine.layout import SEARCH
from clifftop.games.rise.engine.nnue import patterns
from clifftop.games.rise.engine.normal import planning
from clifftop.games.rise.engine.position import Position
from clifftop.games.rise.rules.state import RiseState


def examples() -> tuple[Record, Position]:
    return np.zeros(1, SEARCH)[0], Position(*[0] * len(Position._fields))


@functools.cache
def compile_all() -> None:
    s, p = examples()
    compile_recursive(search.search, s, p, 0, 0, 0, 0)
    compile_for(search.iterative_deepening, s, p, 0)
    compile_for(search.follow, s, p, 0)
    compile_for(planning.best_action, s, p)
    compile_for(board.lay_tiles, s, 0)
    compile_recursive(movegen.perft, s, p, 0)


def perft(state: RiseState, depth: int) -> int:
    if depth == 0 or state.result:
        return int(depth == 0)
    compile_all()
    return movegen.perft(*bridge.load(state), depth)


def plan_turn(state: RiseState, rng: random.Random) -> str:
    compile_all()
    record, position = bridge.load(state)
    record["noise_seed"] = rng.getrandbits(62)
    return str(bridge.action_of(state, planning.best_action(record, position)))


def attach(record: Record, network: Network, table: TranspositionTable) -> None:
    """Both must outlive the search."""
    record["weights"] = network.weights.ctypes.data
    record["entries"] = patterns.entries().ctypes.data
    table.attach(record)


def analyse(
    state: RiseState,
    budget: Budget,
    rng: random.Random,
    network: Network,
) -> Analysis:
    compile_all()
    record, position = bridge.load(state)
    table = _table_for(budget)
    attach(record, network, table)
    record["noise_seed"], record["noise_mask"] = rng.getrandbits(62), tuning.NOISE
    record["node_limit"] = budget.nodes or limits.NO_LIMIT
    with stop_after(budget.ms and budget.ms * tuning.SEARCH_TIME_SHARE, [record]):
        search.iterative_deepening(record, position, search.MAX_DEPTH)
    action, line = int(record["best_action"]), list[str]()
    while action and not state.result and len(line) < tuning.LONGEST_LINE:
        line.append(str(bridge.action_of(state, action)))
        state = state.play(line[-1])
        position, action = search.follow(record, position, action)
    value, depth, nodes = (int(record[name]) for name in ("best_value", "depth", "nodes"))
    score = transposition.expected_result(value, tuning.LOGIT)
    return Analysis(line[0], score, depth, nodes, tuple(line), transposition.plies_to_end(value))


def _table_for(budget: Budget) -> TranspositionTable:
    nodes = budget.nodes or tuning.NODES_PER_MS * (budget.ms or 0)
    bits = max((nodes // tuning.NODES_PER_ENTRY).bit_length(), tuning.LEAST_TRANSPOSITION_BITS)
    return TranspositionTable(min(bits, tuning.MOST_TRANSPOSITION_BITS))
