"""What can happen to a game: a move, or a forfeit."""

from dataclasses import dataclass
from typing import TypeVar

from clifftop.core.messages import Player, Words, msg
from clifftop.core.state import FORFEIT_REASONS, State

S = TypeVar("S", bound=State)

# Why a match took the game from a bot. To the rules, each is a resignation.
FAULTS = ("illegal", "error", "exited", "crashed", "memory")


@dataclass(frozen=True, slots=True)
class Forfeit:
    seat: int
    reason: str
    fault: str = ""  # one of FAULTS

    def __str__(self) -> str:
        return f"forfeit {self.seat} {self.fault or self.reason}"

    @property
    def sentence(self) -> Words:
        """Its line in the log."""
        player = Player(self.seat)
        return {
            "resigned": msg("{player} resigned.", player=player),
            "time": msg("{player} ran out of time.", player=player),
            "illegal": msg("{player} played an illegal move, and forfeited.", player=player),
            "error": msg("{player} failed with an error, and forfeited.", player=player),
            "exited": msg("{player} exited, and forfeited.", player=player),
            "crashed": msg("{player} crashed, and forfeited.", player=player),
            "memory": msg("{player} used too much memory, and forfeited.", player=player),
        }[self.fault or self.reason]


# A move is its text. `str(event)` is how stores and records write either kind.
Event = str | Forfeit

_FORFEITS = {
    str(forfeit): forfeit
    for seat in range(10)
    for forfeit in (
        *(Forfeit(seat, reason) for reason in FORFEIT_REASONS),
        *(Forfeit(seat, "resigned", fault) for fault in FAULTS),
    )
}


def read_event(text: str) -> Event:
    """The event that `str` wrote as `text`. A player's move must never be read with this."""
    return _FORFEITS.get(text, text)


def apply(state: S, event: Event) -> S:
    if isinstance(event, Forfeit):
        return state.forfeit(event.seat, event.reason)
    return state.play(event)
