"""The log keeps what happened, and puts it into words only for somebody who reads it."""

from collections.abc import Iterable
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
    renderings: dict[tuple[int | None, NullTranslations], LogEntry] = field(
        default_factory=dict, compare=False, repr=False
    )

    @classmethod
    def of(cls, game: Game, number: int, before: State, event: Event, after: State) -> "Line":
        public = game.presenter.describe(before, event, after, None)
        seats = range(after.players if game.has_secrets else 0)
        known = {seat: game.presenter.describe(before, event, after, seat) for seat in seats}
        return cls(number, public, {seat: own for seat, own in known.items() if own != public})


def rendered(lines: Iterable[Line], viewer: int | None, reader: Reader) -> list[LogEntry]:
    """Nobody may change the entries that this returns."""
    entries = []
    for line in lines:
        seat = viewer if viewer in line.private else None
        if (entry := line.renderings.get(key := (seat, reader.translations))) is None:
            known = line.public if seat is None else line.private[seat]
            entry = line.renderings[key] = numbered(line.number, known, reader)
        entries.append(entry)
    return entries


def numbered(number: int, entry: Entry, reader: Reader) -> LogEntry:
    return {"number": number, **entry.as_json(reader)}
