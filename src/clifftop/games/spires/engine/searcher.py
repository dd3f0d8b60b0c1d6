"""The compiled search, driven from Python."""

import functools
import threading
import time
from collections.abc import Sequence

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native import limits, transposition
from clifftop.engine.native.jit import compile_for, compile_recursive
from clifftop.engine.native.memory import Record, new_record
from clifftop.engine.native.timer import stop_after
from clifftop.engine.nnue.inference import LOGIT
from clifftop.engine.nnue.network import Network
from clifftop.games.spires.engine import counting, glance, search
from clifftop.games.spires.engine.bridge import move_of, position_of, state_after
from clifftop.games.spires.engine.layout import SEARCH
from clifftop.games.spires.engine.pairing import Pairing
from clifftop.games.spires.engine.position import Position
from clifftop.games.spires.rules.state import SpiresState

_LONGEST_LINE = 8
_GLANCE_NODES = 20_000_000  # only two Runners come near it
# Time kept back from a budget, to stop the search and spell its answer.
_RESERVE_MS = 1.5


def _examples(variant: str) -> tuple[Record, Position]:
    talent = None if variant == "base" else 0
    return np.zeros(1, SEARCH)[0], Position(0, 0, 0, 0, 0, 0, 0, 0, talent, talent)


@functools.cache
def compile_search(variant: str) -> None:
    s, p = _examples(variant)
    compile_recursive(search.search, s, p, 0, 0, 0, 0, 0, 0)
    compile_for(search.deepen, s, p, 0, 0)


@functools.cache
def compile_all(variant: str) -> None:
    s, p = _examples(variant)
    compile_search(variant)
    compile_for(search.known_turn, s, p)
    compile_recursive(glance.glance, s, p, 0, 0, 0, 0)
    compile_recursive(counting.perft, s, p, 0)


def new_search() -> Record:
    record = new_record(SEARCH)
    record["address"] = record["views"].ctypes.data
    return record


def perft(state: SpiresState, depth: int) -> int:
    return counting.perft(new_search(), position_of(state), depth)


def look_ahead(state: SpiresState, depth: int, whim: int) -> str:
    """The best move by a plain search of `depth` turns."""
    if wins := state.winning_moves():
        return _listed(state, wins[0])
    record, position = new_search(), position_of(state)
    record["whim"], record["node_limit"] = whim, _GLANCE_NODES
    for turns in range(1, depth + 1):
        glance.glance(record, position, 0, turns, -2 * transposition.WIN, 2 * transposition.WIN)
    return move_of(state, int(record["best_turn"]))


class Searcher:
    """A search's memory. Kept from turn to turn, it lets each search build on the last."""

    def __init__(self, network: Network, table_bits: int = 20, threads: int = 1) -> None:
        self._table = transposition.TranspositionTable(table_bits)
        self._records = [new_search() for _ in range(threads)]
        for record in self._records:
            self._table.attach(record)
        self.pairing = Pairing(network, self._records)
        self.record = self._records[0]

    def think(
        self,
        state: SpiresState,
        budget: Budget,
        *,
        whim: int = 0,
        depth: int = search.MAX_DEPTH,
        excluded: Sequence[int] = (),
    ) -> tuple[int, int]:
        """The best turn and its value, for a mover with no win at once.

        The turn is 0 if all but those `excluded` let the rival win at once.
        """
        position = position_of(state)
        self.pairing.fit(position)
        for record in self._records:
            record["nodes"] = record["searched"] = record["stop"] = 0
            record["whim"] = whim
            record["node_limit"] = (budget.nodes or limits.NO_LIMIT) // len(self._records)
            record["excluded"] = [*excluded, *[0] * (len(record["excluded"]) - len(excluded))]
        # Helpers search the same position out of step, and share only the table.
        helpers = [
            threading.Thread(target=search.deepen, args=(record, position, 1 + n % 2, depth))
            for n, record in enumerate(self._records[1:], 1)
        ]
        for helper in helpers:
            helper.start()
        with stop_after(budget.ms, self._records):
            search.deepen(self.record, position, 1, depth)
        for helper in helpers:
            helper.join()
        return int(self.record["best_turn"]), int(self.record["best_value"])

    def choose(self, state: SpiresState, budget: Budget, whim: int) -> str:
        started = time.perf_counter()
        if wins := state.winning_moves():
            return _listed(state, wins[0])
        if budget.ms is not None:
            spent = (time.perf_counter() - started) * 1000 + _RESERVE_MS
            budget = Budget(max(round(budget.ms - spent), 1), budget.nodes)
        turn, _ = self.think(state, budget, whim=whim)
        return move_of(state, turn) if turn else state.moves()[0]

    def lines(self, state: SpiresState, budget: Budget, count: int = 1) -> list[Analysis]:
        """Up to `count` best moves, each searched with the whole budget."""
        if wins := state.winning_moves():
            moves = dict.fromkeys(_listed(state, move) for move in wins)
            return [Analysis(move, 1.0, 1, 1, (move,), 1) for move in moves][:count]
        found: dict[int, Analysis] = {}
        while len(found) < count:
            turn, value = self.think(state, budget, excluded=list(found))
            if not turn and found:
                break
            line = self._line(state, turn) if turn else (state.moves()[0],)
            nodes = sum(int(record["nodes"]) for record in self._records)
            score, ends_in = (
                transposition.expected_result(value, LOGIT),
                transposition.plies_to_end(value),
            )
            depth = int(self.record["depth"])
            found[turn] = Analysis(line[0], score, depth, nodes, line, ends_in)
        return sorted(found.values(), key=lambda analysis: -analysis.score)

    def _line(self, state: SpiresState, turn: int) -> tuple[str, ...]:
        line: list[str] = []
        while turn and len(line) < _LONGEST_LINE:
            line.append(move_of(state, turn))
            state = state_after(state, turn)
            turn = search.known_turn(self.record, position_of(state))
        return tuple(line)


def _listed(state: SpiresState, move: str) -> str:
    return state.move_to(state.play(move)) or move
