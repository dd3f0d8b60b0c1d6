"""How a game is shown at a table: its taps, marks, log and Undo."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from clifftop.core.events import Event, Forfeit
from clifftop.core.state import Json, State
from clifftop.core.steps import Choice

S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Entry:
    """One event in the log, as one viewer may know it."""

    seat: int
    move: str
    # A sentence in the past tense, in which "{0}" stands for the name of seat 0.
    text: str
    # What the page needs to animate and mark the event.
    ui: Json = field(default_factory=dict)


class Presenter(ABC, Generic[S]):
    """A game's side of the page. Whatever takes a `viewer` shows only what that seat may know.

    A viewer of None is the public. All of this is plain Python and quick, except `warning`.
    """

    @abstractmethod
    def steps(self, state: S, viewer: int | None) -> Choice | None:
        """The taps for the seat to move.

        With secrets, any other viewer gets only the moves that public facts allow.
        """

    @abstractmethod
    def scene(self, state: S, viewer: int | None) -> Json:
        """What the page draws beyond `state.view(viewer)`: threats, hints, counts."""

    @abstractmethod
    def describe_move(self, before: S, move: str, after: S, viewer: int | None) -> Entry: ...

    def describe(self, before: S, event: Event, after: S, viewer: int | None) -> Entry:
        if isinstance(event, Forfeit):
            did = "ran out of time" if event.reason == "time" else "resigned"
            return Entry(event.seat, str(event), f"{{{event.seat}}} {did}.")
        return self.describe_move(before, event, after, viewer)

    def reference(self) -> Json:
        """Fixed facts for the set-up screen and How to play: talents, cards, layouts."""
        return {}

    def seats_out(self, state: S) -> list[int]:
        """Those who have left a game that others may play on."""
        return []

    def forced_move(self, state: S, open_hands: bool = False) -> str | None:
        """The move that a table makes by itself, because public facts show no other.

        With `open_hands`, the mover's secrets count as public.
        """
        return None

    def undo_passes(self, earlier: S, later: S) -> bool:
        """Whether an Undo from `later` goes on past `earlier`, to take back a whole turn."""
        return False

    def undo_barrier(self, before: S, event: Event, own: bool) -> str | None:
        """Why `event` cannot be taken back, such as a card that it revealed.

        `own` says that the player who undoes made it.
        """
        return None

    def warning(self, state: S, move: str) -> str | None:
        """A question to ask before `move` is made. It may search, so it runs in a bot process."""
        return None
