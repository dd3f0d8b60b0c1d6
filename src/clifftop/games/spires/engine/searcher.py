"""The compiled searches, driven from Python."""

import functools
import threading
import time
from collections.abc import Sequence

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native.jit import compile_for, compile_recursive
from clifftop.engine.native.limits import NO_LIMIT
from clifftop.engine.native.memory import Record
from clifftop.engine.native.timer import stop_after
from clifftop.engine.native.transposition import PROVEN, WIN, expected_result, plies_to_end
from clifftop.engine.nnue.inference import LOGIT
from clifftop.engine.nnue.network import Network
from clifftop.games.spires.engine.bridge import move_reaching, position_of
from clifftop.games.spires.engine.layout import MAX_LINES, SEARCH, new_search
from clifftop.games.spires.engine.movegen import listing
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.pairing import Pairing
from clifftop.games.spires.engine.roster import linked_search
from clifftop.games.spires.engine.search import alphabeta, fixed_depth
from clifftop.games.spires.engine.search.tuning import MAX_DEPTH
from clifftop.games.spires.rules.state import SpiresState

_LONGEST_LINE = 8
_FIXED_DEPTH_NODES = 20_000_000  # only talents with very many turns come near it
# Time kept back from a budget, to stop the search and spell its answer.
_RESERVE_MS = 1.5


def examples(has_talents: bool) -> tuple[Record, Position]:
    talent = 0 if has_talents else None
    return np.zeros(1, SEARCH)[0], Position(0, 0, 0, 0, 0, 0, 0, 0, talent, talent)


@functools.cache
def compile_search(has_talents: bool) -> None:
    s, p = examples(has_talents)
    compile_recursive(alphabeta.search, s, p, 0, 0, 0, 0, 0, 0)
    compile_for(alphabeta.deepen, s, p, 0, 0)


@functools.cache
def compile_all(has_talents: bool) -> None:
    s, p = examples(has_talents)
    compile_search(has_talents)
    compile_for(alphabeta.stored_turn, s, p)
    compile_for(listing.play, s, p, 0)
    compile_recursive(fixed_depth.search, s, p, 0, 0, 0, 0)
    compile_recursive(listing.perft, s, p, 0, 0)


def look_ahead(state: SpiresState, depth: int, noise_seed: int) -> str:
    """The best move by a plain search of `depth` turns."""
    if wins := state.winning_moves():
        return _listed(state, wins[0])
    position = position_of(state)
    record = linked_search(position)
    record["noise_seed"], record["node_limit"] = noise_seed, _FIXED_DEPTH_NODES
    for turns in range(1, depth + 1):
        fixed_depth.search(record, position, 0, turns, -2 * WIN, 2 * WIN)
    return _move_of(record, state, int(record["best_turn"]))


class Searcher:
    """A search's memory. Kept from turn to turn, it lets each search build on the last."""

    def __init__(self, network: Network, transposition_bits: int = 20, threads: int = 1) -> None:
        self._records = [new_search() for _ in range(threads)]
        self.pairing = Pairing(network, self._records, transposition_bits)
        self.record = self._records[0]

    def think(
        self,
        state: SpiresState,
        budget: Budget,
        *,
        noise_seed: int = 0,
        depth: int = MAX_DEPTH,
        excluded: Sequence[int] = (),
    ) -> tuple[int, int]:
        """The best turn and its value, for a mover with no win at once.

        The turn is 0 if all but those `excluded` let the rival win at once.
        """
        position = position_of(state)
        self.pairing.fit(position)
        for record in self._records:
            record["nodes"] = record["searched"] = record["stop"] = 0
            record["noise_seed"] = noise_seed
            record["node_limit"] = (budget.nodes or NO_LIMIT) // len(self._records)
            record["excluded"] = [*excluded, *[0] * (MAX_LINES - len(excluded))]
        # Lazy SMP: helpers search the same position out of step, sharing the transposition table.
        helpers = [
            threading.Thread(target=alphabeta.deepen, args=(record, position, 1 + n % 2, depth))
            for n, record in enumerate(self._records[1:], 1)
        ]
        for helper in helpers:
            helper.start()
        with stop_after(budget.ms, self._records):
            alphabeta.deepen(self.record, position, 1, depth)
        for helper in helpers:
            helper.join()
        value = int(self.record["best_value"])
        # Once a turn has been left out, nothing is proved, and the transposition table keeps that.
        if any(record["truncated"] for record in self._records):
            value = min(max(value, -PROVEN), PROVEN)
        return int(self.record["best_turn"]), value

    def choose(self, state: SpiresState, budget: Budget, noise_seed: int) -> str:
        started = time.perf_counter()
        if wins := state.winning_moves():
            return _listed(state, wins[0])
        if budget.ms is not None:
            spent = (time.perf_counter() - started) * 1000 + _RESERVE_MS
            budget = Budget(max(round(budget.ms - spent), 1), budget.nodes)
        turn, _ = self.think(state, budget, noise_seed=noise_seed)
        return _move_of(self.record, state, turn) if turn else look_ahead(state, 1, 0)

    def lines(self, state: SpiresState, budget: Budget, count: int = 1) -> list[Analysis]:
        """Up to `count` best moves, each searched with the whole budget."""
        if wins := state.winning_moves():
            moves = dict.fromkeys(_listed(state, move) for move in wins)
            return [Analysis(move, 1.0, 1, 1, (move,), 1) for move in moves][:count]
        found: dict[str, Analysis] = {}
        turns: list[int] = []
        while len(found) < count and len(turns) <= MAX_LINES:
            turn, value = self.think(state, budget, excluded=turns)
            if not turn and found:
                break
            turns.append(turn)
            line = self._principal_variation(state, turn) if turn else (look_ahead(state, 1, 0),)
            nodes = sum(int(record["nodes"]) for record in self._records)
            score, depth = expected_result(value, LOGIT), int(self.record["depth"])
            analysis = Analysis(line[0], score, depth, nodes, line, plies_to_end(value))
            found.setdefault(line[0], analysis)
        return sorted(found.values(), key=lambda analysis: -analysis.score)

    def _principal_variation(self, state: SpiresState, turn: int) -> tuple[str, ...]:
        line: list[str] = []
        while turn and len(line) < _LONGEST_LINE and not state.verdict:
            line.append(_move_of(self.record, state, turn))
            state = state.play(line[-1])
            turn = alphabeta.stored_turn(self.record, position_of(state))
        return tuple(line)


def _move_of(record: Record, state: SpiresState, turn: int) -> str:
    child, _ = listing.play(record, position_of(state), turn)
    return move_reaching(state, child)


def _listed(state: SpiresState, move: str) -> str:
    return state.move_to(state.play(move)) or move
