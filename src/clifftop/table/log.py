"""The log keeps what happened, and puts it into words only for somebody who reads it."""

from typing import NamedTuple

from clifftop.core.events import Event
from clifftop.core.game import Game
from clifftop.core.messages import Reader
from clifftop.core.presenter import Entry
from clifftop.core.state import State
from clifftop.table.models import LogEntry


class Line(NamedTuple):
    """One event, as the public knows it and as each seat that knows more does."""

    number: int
    public: Entry
    private: dict[int, Entry]

    @classmethod
    def of(cls, game: Game, number: int, before: State, event: Event, after: State) -> "Line":
        public = game.presenter.describe(before, event, after, None)
        if not game.has_secrets:
            return cls(number, public, {})
        seats = range(after.players)
        known = {seat: game.presenter.describe(before, event, after, seat) for seat in seats}
        return cls(number, public, {seat: own for seat, own in known.items() if own != public})

    def read(self, viewer: int | None, reader: Reader) -> LogEntry:
        known = self.public if viewer is None else self.private.get(viewer, self.public)
        return numbered(self.number, known, reader)


def numbered(number: int, entry: Entry, reader: Reader) -> LogEntry:
    return {"number": number, **entry.as_json(reader)}
