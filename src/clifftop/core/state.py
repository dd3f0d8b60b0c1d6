"""A position of any game, and how a game ended."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import ENGLISH, Reader, msg
from clifftop.core.ruleset import Ruleset
from clifftop.core.text import quote

Json = dict[str, Any]
# JSON whose shape is a game's own affair. Each game describes its shapes in a `models` module.
GameJson = Mapping[str, Any]

FORFEIT_REASONS = ("resigned", "time")
MANY_MOVES = 5000  # see `State.some_moves`
GAME_OVER = msg("The game is over.")


@dataclass(frozen=True, slots=True)
class Result:
    """The winning seat (None for a draw), and one word for why."""

    winner: int | None
    reason: str


class State(ABC):
    """A position. It never changes; equal positions compare equal and hash alike."""

    __slots__ = ()

    game: ClassVar[str]

    if TYPE_CHECKING:  # Each game has it as a field, which would take a property for its default.

        @property
        def ruleset(self) -> Ruleset:
            """The rules by which the game goes on from here."""

    @property
    def players(self) -> int:
        """The number of seats."""
        return 2

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat that decides next, from 0; None when the game is over."""

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """How the game ended; None while it goes on."""

    @abstractmethod
    def moves(self) -> list[str]:
        """Every legal move, in a stable order; empty when the game is over."""

    def some_moves(self) -> list[str]:
        """`moves`, unless listing them all would be slow: then only the first `MANY_MOVES`."""
        return self.moves()

    @abstractmethod
    def play(self, move: str) -> Self:
        """The state after `move`. Raises `InvalidInput` or `IllegalMove`."""

    def own_moves(self, move: str) -> list[str]:
        """`move` in our notation, if it is in another program's, where one move may be several.

        Whatever keeps or shows a move that somebody wrote asks for this first. It may raise as
        `play` does.
        """
        return [move]

    def move_to(self, child: Self) -> str | None:
        """The listed move that leads to `child`, if there is one."""
        return next((move for move in self.moves() if self.play(move) == child), None)

    def forfeit(self, seat: int, reason: str = "resigned") -> Self:
        """The state after `seat` has "resigned" or run out of "time", whoever is to move."""
        self._check_seat(seat)
        if reason not in FORFEIT_REASONS:
            raise InvalidInput(
                msg(
                    "A forfeit’s reason is 'resigned' or 'time', not {reason}.",
                    reason=quote(reason),
                )
            )
        if self.result is not None:
            raise IllegalMove(GAME_OVER)
        return self._forfeit(seat, reason)

    def view(self, seat: int | None) -> Json:
        """What `seat` may know, ready for JSON. None is a spectator."""
        if seat is not None:
            self._check_seat(seat)
        return dict(self._view(seat))

    def sample(self, seat: int | None, rng: random.Random) -> Self:
        """A state that `seat` cannot tell from this one, with the rest dealt afresh from `rng`."""
        if seat is not None:
            self._check_seat(seat)
        return self._sample(seat, rng)

    @abstractmethod
    def to_text(
        self, seat: int | None = None, *, colour: bool = False, reader: Reader = ENGLISH
    ) -> str:
        """A picture for a terminal, of what `seat` may know."""

    @abstractmethod
    def to_svg(self) -> str:
        """A picture of what is public."""

    def _repr_svg_(self) -> str:
        """Notebooks show a state with this."""
        return self.to_svg()

    @abstractmethod
    def __str__(self) -> str:
        """One line that `clifftop.parse` reads back, secrets included."""

    def __repr__(self) -> str:
        return f"clifftop.parse({self.game!r}, {str(self)!r})"

    @abstractmethod
    def _forfeit(self, seat: int, reason: str) -> Self: ...

    @abstractmethod
    def _view(self, seat: int | None) -> GameJson: ...

    def _sample(self, seat: int | None, rng: random.Random) -> Self:
        """A game with secrets overrides this, and works from `view(seat)` alone."""
        return self

    def _check_seat(self, seat: int) -> None:
        if isinstance(seat, bool) or seat not in range(self.players):
            raise InvalidInput(
                msg(
                    "There is no seat {seat}; seats are 0 to {last}.",
                    seat=quote(seat),
                    last=self.players - 1,
                )
            )
