"""How a game is shown at a table: its taps, marks, log and Undo."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from clifftop.core import models
from clifftop.core.board.places import for_page
from clifftop.core.events import Event, Forfeit
from clifftop.core.messages import Reader, Text
from clifftop.core.ruleset import Ruleset
from clifftop.core.state import GameJson, State
from clifftop.core.steps import Choice, Step, path_of
from clifftop.core.teaching.lessons import Trial

S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Entry:
    """One event in the log, as one viewer may know it."""

    seat: int
    move: str
    text: Text  # in the past tense
    # What the page needs to animate and mark the event. `news` lists the seats to which something
    # happened that they did not choose, so that they get time to read it.
    ui: GameJson = field(default_factory=dict)

    def as_json(self, reader: Reader) -> models.Entry:
        text, marks = for_page(self.text, reader)
        return {"seat": self.seat, "move": self.move, "text": text, "ui": {**self.ui, **marks}}


class Presenter(ABC, Generic[S]):
    """A game's side of the page. Whatever takes a `viewer` shows only what that seat may know.

    A viewer of None is the public. All of this is plain Python and quick, but for the last two.
    """

    @abstractmethod
    def steps(self, state: S, viewer: int | None) -> Choice | None:
        """The taps for the seat to move.

        With secrets, any other viewer gets only the moves that public facts allow.
        """

    def path(self, state: S, move: str) -> list[Step]:
        """The mover's taps that make `move`, which may be spelt in another way than they do."""
        if (steps := self.steps(state, state.to_move)) is None:
            return []
        return path_of(steps, move) or path_of(steps, state.move_to(state.play(move)) or "") or []

    @abstractmethod
    def scene(self, state: S, viewer: int | None) -> GameJson:
        """What the page draws beyond `state.view(viewer)`: threats, hints, counts.

        Its `shortages` are sentences, each on what a supply that has run out forbids.
        """

    @abstractmethod
    def describe_move(self, before: S, move: str, after: S, viewer: int | None) -> Entry: ...

    def describe(self, before: S, event: Event, after: S, viewer: int | None) -> Entry:
        if isinstance(event, Forfeit):
            return Entry(event.seat, str(event), event.sentence)
        return self.describe_move(before, event, after, viewer)

    def name_move(self, state: S, move: str) -> Text:
        """How to make a move, in whole sentences: "Lay a tile (1,0).".

        It may tell only what the mover knows before making it.
        """
        return move

    def reference(self, ruleset: Ruleset) -> GameJson:
        """Fixed facts for the set-up screen and How to play: talents, cards, layouts."""
        return {}

    def trial(self, name: str) -> Trial | None:
        """A position to try something in that `reference` names, if there is one."""
        return None

    def talents(self, state: S) -> tuple[str | None, ...]:
        """Each seat's power of its own, by name, in a game that has such things."""
        return ()

    def talent_title(self, name: str) -> Text:
        return name

    def seats_out(self, state: S) -> list[int]:
        """Those who have left a game that others may play on."""
        return []

    def forced_move(self, state: S, open_hands: bool = False) -> str | None:
        """The move that a table makes by itself, because public facts show no other.

        With `open_hands`, the mover's secrets count as public.
        """
        return None

    def needs_history(self, state: S) -> bool:
        """Whether how the game goes on depends on more than `str(state)` tells."""
        return False

    def undo_passes(self, earlier: S, later: S) -> bool:
        """Whether an Undo from `later` goes on past `earlier`, to take back a whole turn."""
        return False

    def undo_barrier(self, before: S, event: Event, own: bool) -> Text | None:
        """Why `event` cannot be taken back, such as a card that it revealed.

        `own` says that the player who undoes made it.
        """
        return None

    def warning(self, state: S, move: str) -> Text | None:
        """What to say if `move` loses at once, or lets a rival win in their next turn.

        It may search, so it runs in a bot process.
        """
        return None

    def missed_win(self, state: S, move: str) -> str | None:
        """A move that is sure to win within this turn, if `move` lets that win go."""
        return None
