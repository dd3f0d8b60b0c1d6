"""Exact answers about forced wins, for puzzles and for checking the search."""

import functools

from clifftop.engine.native import limits
from clifftop.engine.native.jit import compile_recursive
from clifftop.games.spires.engine import variant
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.layout import new_search
from clifftop.games.spires.engine.nnue import files
from clifftop.games.spires.engine.pairing import Pairing
from clifftop.games.spires.engine.search import proof
from clifftop.games.spires.engine.searcher import examples
from clifftop.games.spires.rules.state import SpiresState

_TRANSPOSITION_BITS = 18


@functools.cache
def compile_proof(has_talents: bool) -> None:
    compile_recursive(proof.succeeds, *examples(has_talents), 0, 0)


class TooHard(Exception):
    """The proof ran past its limit, or met more turns than it has room for."""


class Prover:
    """A win "within N" is one by the attacker's Nth turn: by that move, or by blocking with it."""

    def __init__(self, nodes: int = limits.NO_LIMIT) -> None:
        self._record = new_search()
        self._record["node_limit"] = nodes
        self._network = ""

    def turns_to_win(self, state: SpiresState, most: int) -> int | None:
        if state.winning_moves():
            return 1
        return next((n for n in range(1, most + 1) if self._succeeds(state, 2 * n - 1)), None)

    def outlasts(self, state: SpiresState, turns: int) -> bool:
        """Whether the mover can keep the rival from winning within their next `turns`."""
        if state.result is not None:
            return state.result.winner != 1 - state.side
        return bool(state.winning_moves()) or self._succeeds(state, 2 * turns)

    def winning_moves(self, state: SpiresState, turns: int, most: int = 2) -> list[str]:
        """Up to `most` of the moves that win within `turns`."""
        moves: list[str] = []
        for move, child in state.children().items():
            if len(moves) < most and not self.outlasts(child, turns - 1):
                moves.append(move)
        return moves

    def stiffest_defence(self, state: SpiresState, turns: int) -> tuple[bool, str]:
        """Whether the mover outlasts the rival's next `turns`, and the move that lasts longest."""
        children = state.children()
        ends = {move: child.result for move, child in children.items() if child.result}
        if holding := [move for move, end in ends.items() if end.winner != 1 - state.side]:
            return True, holding[0]
        moves = [move for move in children if move not in ends]
        if not moves:
            return False, next(iter(children))
        for number in range(1, turns + 1):
            lasting = [move for move in moves if not self.turns_to_win(children[move], number)]
            if not lasting:
                return False, moves[0]
            moves = lasting
        return True, moves[0]

    def _succeeds(self, state: SpiresState, plies: int) -> bool:
        record, position = self._record, position_of(state)
        # The network only orders the turns.
        if (network := variant(state)) != self._network:
            self._network = network
            self._pairing = Pairing(files.shipped(network), [record], _TRANSPOSITION_BITS)
        self._pairing.fit(position)
        compile_proof(position.talent is not None)
        result = proof.succeeds(record, position, 0, plies)
        if record["nodes"] >= record["node_limit"] or record["truncated"]:
            raise TooHard
        return bool(result)
