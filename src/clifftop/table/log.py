"""The log keeps what happened, and puts it into words only for somebody who reads it."""

from dataclasses import dataclass, field
from gettext import NullTranslations

from clifftop.core.events import Event
from clifftop.core.game import Game
from clifftop.core.messages import Reader
from clifftop.core.presenter import Entry
from clifftop.core.state import State
from clifftop.table.models import LogEntry


@dataclass(frozen=True, slots=True)
class Line:
    """One event, as the public knows it and as each seat that knows more does."""

    number: int
    public: Entry
    private: dict[int, Entry]
    # A line is sent again with each of the next twenty moves. The names do not change meanwhile.
    _renderings: dict[tuple[int | None, NullTranslations], LogEntry] = field(
        default_factory=dict, compare=False, repr=False
    )

    @classmethod
    def of(cls, game: Game, number: int, before: State, event: Event, after: State) -> "Line":
        public = game.presenter.describe(before, event, after, None)
        seats = range(after.players if game.has_secrets else 0)
        known = {seat: game.presenter.describe(before, event, after, seat) for seat in seats}
        return cls(number, public, {seat: own for seat, own in known.items() if own != public})

    def read(self, viewer: int | None, reader: Reader) -> LogEntry:
        """Nobody may change what this returns."""
        seat = viewer if viewer in self.private else None
        rendering = self._renderings.get((seat, reader.translations))
        if rendering is None:
            entry = self.public if seat is None else self.private[seat]
            rendering = numbered(self.number, entry, reader)
            self._renderings[seat, reader.translations] = rendering
        return rendering


def numbered(number: int, entry: Entry, reader: Reader) -> LogEntry:
    return {"number": number, **entry.as_json(reader)}
