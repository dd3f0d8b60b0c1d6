"""The compiled searches, driven from Python."""

import functools
import threading
import time

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.core.progress import Progress
from clifftop.engine import multipv
from clifftop.engine.native.jit import compile_for, compile_recursive
from clifftop.engine.native.limits import NO_LIMIT
from clifftop.engine.native.memory import Record
from clifftop.engine.native.timer import stop_after
from clifftop.engine.native.transposition import PROVEN, WIN, expected_result, plies_to_end
from clifftop.engine.nnue.inference import LOGIT
from clifftop.engine.nnue.network import Network
from clifftop.games.spires.engine.bridge import move_reaching, position_of
from clifftop.games.spires.engine.layout import SEARCH, new_search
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
        progress: Progress | None = None,
    ) -> tuple[int, int]:
        """The best turn and its value, for a mover with no win at once.

        The turn is 0 if they all let the rival win at once.
        """
        position = position_of(state)
        self.pairing.fit(position)
        for record in self._records:
            record["nodes"] = record["searched"] = record["stop"] = 0
            record["noise_seed"] = noise_seed
            record["node_limit"] = (budget.nodes or NO_LIMIT) // len(self._records)
        # Lazy SMP: helpers search the same position out of step, sharing the transposition table.
        helpers = [
            threading.Thread(target=alphabeta.deepen, args=(record, position, 1 + n % 2, depth))
            for n, record in enumerate(self._records[1:], 1)
        ]
        for helper in helpers:
            helper.start()
        with stop_after(budget.ms, self._records):
            if progress is None:
                alphabeta.deepen(self.record, position, 1, depth)
            else:
                self._deepen_aloud(state, depth, progress)
        for helper in helpers:
            helper.join()
        return int(self.record["best_turn"]), self.value

    @property
    def value(self) -> int:
        """That of the best turn so far."""
        value = int(self.record["best_value"])
        # Once a turn has been left out, nothing is proved, and the transposition table keeps that.
        if any(record["truncated"] for record in self._records):
            return min(max(value, -PROVEN), PROVEN)
        return value

    def choose(self, state: SpiresState, budget: Budget, noise_seed: int) -> str:
        started, progress = time.perf_counter(), Progress.of(budget)
        if wins := winning_lines(state, 1):
            found = wins[0]
        else:
            if budget.ms is not None:
                spent = (time.perf_counter() - started) * 1000 + _RESERVE_MS
                budget = Budget(max(round(budget.ms - spent), 1), budget.nodes)
            turn, _ = self.think(state, budget, noise_seed=noise_seed, progress=progress)
            if progress is None:
                return _move_of(self.record, state, turn) if turn else look_ahead(state, 1, 0)
            found = self._analysis(state, progress.longest_line)
        if progress:
            progress.report(found)
        return found.move

    def analyse(self, state: SpiresState, budget: Budget) -> Analysis:
        if wins := winning_lines(state, 1):
            return wins[0]
        self.think(state, budget)
        return self._analysis(state, _LONGEST_LINE)

    def principal_variation(
        self, state: SpiresState, turn: int, longest: int = _LONGEST_LINE
    ) -> tuple[str, ...]:
        line: list[str] = []
        while len(line) < min(longest, _LONGEST_LINE) and not state.verdict:
            if not turn:
                # A position whose mover can win at once is never searched.
                return (*line, *(win.move for win in winning_lines(state, 1)))
            line.append(_move_of(self.record, state, turn))
            state = state.play(line[-1])
            turn = alphabeta.stored_turn(self.record, position_of(state))
        return tuple(line)

    def _deepen_aloud(self, state: SpiresState, last_depth: int, progress: Progress) -> None:
        def search(depth: int) -> None:
            alphabeta.deepen(self.record, position, depth, depth)

        position = position_of(state)
        for _ in multipv.iterations(self.record, search, range(1, last_depth + 1)):
            if progress.is_due():
                progress.report(self._analysis(state, progress.longest_line))

    def _analysis(self, state: SpiresState, longest: int) -> Analysis:
        turn, value, depth = int(self.record["best_turn"]), self.value, int(self.record["depth"])
        line = (
            self.principal_variation(state, turn, longest) if turn else (look_ahead(state, 1, 0),)
        )
        score, nodes = expected_result(value, LOGIT), multipv.count_nodes(self._records)
        return Analysis(line[0], score, depth, nodes, line, plies_to_end(value))


def winning_lines(state: SpiresState, most: int) -> list[Analysis]:
    """Up to `most` moves that win at once."""
    moves: dict[str, None] = {}
    for move in state.winning_moves():
        moves[_listed(state, move)] = None
        if len(moves) == most:
            break
    return [Analysis(move, 1.0, 1, 1, (move,), 1) for move in moves]


def _move_of(record: Record, state: SpiresState, turn: int) -> str:
    child, _ = listing.play(record, position_of(state), turn)
    return move_reaching(state, child)


def _listed(state: SpiresState, move: str) -> str:
    return state.move_to(state.play(move)) or move
