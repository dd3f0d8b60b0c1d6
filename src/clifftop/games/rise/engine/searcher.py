"""The compiled search, driven from Python."""

import functools
import random

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.core.progress import Progress
from clifftop.engine import multipv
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

_TILE_FIELDS = ("tile_at", "cell_of", "rings", "beside", "order")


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
    def found() -> Analysis:
        line = principal_variation(record, position, state, int(record["best_action"]), longest)
        value, depth, nodes = (int(record[name]) for name in ("best_value", "depth", "nodes"))
        score = transposition.expected_result(value, tuning.LOGIT)
        return Analysis(line[0], score, depth, nodes, line, transposition.plies_to_end(value))

    compile_all()
    record, position = bridge.load(state)
    table, progress = _table_for(budget), Progress.of(budget)
    longest = progress.longest_line if progress else tuning.LONGEST_LINE
    attach(record, network, table)
    record["noise_seed"], record["noise_mask"] = rng.getrandbits(62), tuning.NOISE
    record["node_limit"] = budget.nodes or limits.NO_LIMIT
    deepen = functools.partial(search.iterative_deepening, record, position)
    with stop_after(budget.ms and budget.ms * tuning.SEARCH_TIME_SHARE, [record]):
        if progress is None:
            deepen(search.MAX_DEPTH)
        else:
            for _ in multipv.iterations(record, deepen, _depths(position)):
                if progress.is_due():
                    progress.report(found())
    best = found()
    if progress:
        progress.report(best)
    return best


class BestActions(multipv.MultiPV):
    BEST_MOVE, LOGIT = "best_action", tuning.LOGIT

    def __init__(self, state: RiseState, size: Budget, network: Network, count: int) -> None:
        compile_all()
        record, self._position = bridge.load(state)
        self._state, self._network, self._table = state, network, _table_for(size)
        attach(record, network, self._table)
        super().__init__(record, count, _depths(self._position))

    def _search(self, depth: int) -> None:
        search.iterative_deepening(self.record, self._position, depth)

    def _widen(self) -> bool:
        was_narrow = not self.record["tries_every_pair"]
        self.record["tries_every_pair"] = 1
        return was_narrow

    def _line(self, move: int) -> tuple[str, ...]:
        return principal_variation(self.record, self._position, self._state, move)


def principal_variation(
    record: Record,
    position: Position,
    state: RiseState,
    action: int,
    longest: int = tuning.LONGEST_LINE,
) -> tuple[str, ...]:
    """It puts the record's tiles back as they were, so that the search can go on."""
    line, tiles = list[str](), {name: record[name].copy() for name in _TILE_FIELDS}
    try:
        while action and not state.result and len(line) < min(longest, tuning.LONGEST_LINE):
            line.append(str(bridge.action_of(state, action)))
            state = state.play(line[-1])
            position, action = search.follow(record, position, action)
    finally:
        for name, before in tiles.items():
            record[name] = before
    return tuple(line)


def _depths(position: Position) -> range:
    return range(position.actions_left, search.MAX_DEPTH + 1)


def _table_for(budget: Budget) -> TranspositionTable:
    nodes = budget.nodes or tuning.NODES_PER_MS * (budget.ms or 0)
    bits = max((nodes // tuning.NODES_PER_ENTRY).bit_length(), tuning.LEAST_TRANSPOSITION_BITS)
    return TranspositionTable(min(bits, tuning.MOST_TRANSPOSITION_BITS))
