"""A game played one numbered tap at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from clifftop.core.encoding import Encoding, Widening
from clifftop.core.state import State
from clifftop.core.steps import AnyChoice, Step, shortened, taken
from clifftop.core.text import MAX_MOVE_LENGTH
from clifftop.games import GAMES


@dataclass(frozen=True, eq=False)
class Tapping:
    """A position, and the taps so far of the move that is being made in it.

    It finds its game by name, as a game holds modules, which cannot be copied or pickled.
    """

    position: State
    is_wide: bool
    taps: tuple[Step, ...] = ()

    def __deepcopy__(self, memo: object) -> "Tapping":
        return self

    @property
    def encoding(self) -> Encoding:
        first = GAMES[self.position.game].encoding
        return first.WIDE if self.is_wide and isinstance(first, Widening) else first

    @cached_property
    def choice(self) -> AnyChoice | None:
        """None when the game is over."""
        if self.taps:
            return self.taps[-1].then
        return GAMES[self.position.game].presenter.steps(self.position, self.position.to_move)

    @cached_property
    def offered(self) -> Mapping[int, Step]:
        """The taps that may come next, by their action numbers."""
        if (choice := self.choice) is None:
            return {}
        tapped = {tap.target for tap in self.taps} if choice.distinct else set()
        steps = [step for step in choice.steps if step.target not in tapped]
        return dict(zip(self.encoding.actions(self.position, steps), steps, strict=True))

    def after(self, action: int) -> "Tapping":
        step = self.offered[action]
        taps = tuple(taken(self.taps, step))
        # A confirming tap is for people.
        if step.then is not None and step.then.steps[0].kind != "confirm":
            return Tapping(self.position, self.is_wide, taps)
        return Tapping(self.position.play(_move_of(taps)), self.is_wide)

    def observation(self, seat: int) -> list[int]:
        taps = self.taps if seat == self.position.to_move else ()
        return self.encoding.observation(self.position, seat, taps)

    def rewards(self) -> list[int]:
        """By seat: 1 for the winner and -1 for the others, or 0 for all while there is none."""
        winner = self.position.result.winner if self.position.result else None
        seats = range(self.position.players)
        return [0 if winner is None else 1 if seat == winner else -1 for seat in seats]


def _move_of(taps: Sequence[Step]) -> str:
    """Builders can wander for longer than a move's text may be, and never close a loop."""
    if sum(len(tap.text) for tap in taps) > MAX_MOVE_LENGTH:
        taps = shortened(taps)
    return "".join(tap.text for tap in taps)
