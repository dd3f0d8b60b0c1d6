"""What can happen to a game: a move, or a forfeit."""

from dataclasses import dataclass
from typing import TypeVar

from clifftop.core.state import FORFEIT_REASONS, State

S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Forfeit:
    seat: int
    reason: str

    def __str__(self) -> str:
        return f"forfeit {self.seat} {self.reason}"


# A move is its text. `str(event)` is how stores and records write either kind.
Event = str | Forfeit

_FORFEITS = {
    str(forfeit): forfeit
    for forfeit in (Forfeit(seat, reason) for seat in range(10) for reason in FORFEIT_REASONS)
}


def read_event(text: str) -> Event:
    """The event that `str` wrote as `text`. A player's move must never be read with this."""
    return _FORFEITS.get(text, text)


def apply(state: S, event: Event) -> S:
    if isinstance(event, Forfeit):
        return state.forfeit(event.seat, event.reason)
    return state.play(event)
