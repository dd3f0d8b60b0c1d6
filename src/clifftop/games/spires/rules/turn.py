"""A turn in progress, and the actions that it is made of."""

from typing import Literal, NamedTuple

from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.squares import Square

Kind = Literal["select", "move", "build", "cap"]


class Action(NamedTuple):
    """Choose the builder on a square, move it to one, or build a next piece or a cap on one."""

    kind: Kind
    square: Square


class Move(NamedTuple):
    source: Square
    rise: int  # the levels that it went up, before any later build


class Turn(NamedTuple):
    """The position after the actions taken so far, as the side to move sees it."""

    board: Board
    own: tuple[Square, ...]
    rivals: tuple[Square, ...]
    no_climb: bool
    builder: Square = -1  # where the chosen builder stands; -1 until one is chosen
    moves: tuple[Move, ...] = ()
    builds: tuple[Square, ...] = ()
    last: Kind | None = None
    victory: str | None = None  # the result's reason, once a move has won

    def rise(self, source: Square, target: Square) -> int:
        """The levels that a move from `source` to `target` goes up."""
        return self.board.heights[target] - self.board.heights[source]

    def is_free(self, square: Square) -> bool:
        """Whether `square` has no builder and no cap."""
        return not (square in self.own or square in self.rivals or square in self.board.caps)

    @property
    def has_just_built(self) -> bool:
        return self.last in ("build", "cap")
