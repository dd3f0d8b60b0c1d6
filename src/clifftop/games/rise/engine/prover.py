"""Exact answers about forced wins, for puzzles."""

import functools
from collections.abc import Iterator

from clifftop.engine.native import limits
from clifftop.engine.native.jit import compile_recursive
from clifftop.engine.native.transposition import TranspositionTable
from clifftop.games.rise.engine import bridge, proof, searcher, variant
from clifftop.games.rise.engine.nnue.shape import NETWORKS
from clifftop.games.rise.rules.state import RiseState

_TRANSPOSITION_BITS = 15


@functools.cache
def compile_proof() -> None:
    searcher.compile_all()
    compile_recursive(proof.is_won, *searcher.examples(), 0, 0)


class TooHard(Exception):
    """The proofs ran past their limit."""


class Prover:
    """A *deadline* is the number of a turn. Its player has to win by the end of that turn."""

    def __init__(self, nodes: int = limits.NO_LIMIT) -> None:
        self._nodes_left = nodes

    def is_won(self, state: RiseState, deadline: int) -> bool:
        if state.result is not None:
            return state.result.winner == (deadline - 1) % 2 and state.turn <= deadline
        compile_proof()
        record, position = bridge.load(state)
        table = TranspositionTable(_TRANSPOSITION_BITS)
        # The network only orders the actions.
        searcher.attach(record, NETWORKS.shipped(variant(state)), table)
        record["node_limit"] = self._nodes_left
        won = proof.is_won(record, position, 0, deadline)
        self._nodes_left -= int(record["nodes"])
        if self._nodes_left <= 0:
            raise TooHard
        return bool(won)

    def earliest_win(self, state: RiseState, deadline: int) -> int | None:
        """The first deadline, up to that one, that the same player can meet."""
        first = state.turn + (deadline - state.turn) % 2
        return next(
            (turn for turn in range(first, deadline + 1, 2) if self.is_won(state, turn)), None
        )

    def winning_actions(self, state: RiseState, deadline: int) -> Iterator[str]:
        return (move for move in state.moves() if self.is_won(state.play(move), deadline))

    def ends_of_winning_turns(self, state: RiseState, deadline: int) -> Iterator[RiseState]:
        """The position after each way to play this turn that keeps the win."""
        for move in self.winning_actions(state, deadline):
            after = state.play(move)
            if after.to_move == state.side:
                yield from self.ends_of_winning_turns(after, deadline)
            else:
                yield after

    def stiffest_defence(self, state: RiseState, deadline: int, likeliest: str) -> str:
        """An action that outlasts the deadline, or else one of those that last longest."""
        lost_by = self.earliest_win(state, deadline)
        outlasted = deadline if lost_by is None else lost_by - 2
        moves = (likeliest, *state.moves())
        return next(move for move in moves if not self.is_won(state.play(move), outlasted))
