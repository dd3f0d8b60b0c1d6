"""The log keeps what happened, and puts it into words only for somebody who reads it."""

from collections.abc import Sequence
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
    # The latest entries up to this one, as each viewer has read them in each language. They are
    # sent again with the next moves, and the players' names do not change while a line is kept.
    renderings: dict[tuple[int | None, NullTranslations], list[LogEntry]] = field(
        default_factory=dict, compare=False, repr=False
    )

    @classmethod
    def of(cls, game: Game, number: int, before: State, event: Event, after: State) -> "Line":
        public = game.presenter.describe(before, event, after, None)
        seats = range(after.players if game.has_secrets else 0)
        known = {seat: game.presenter.describe(before, event, after, seat) for seat in seats}
        return cls(number, public, {seat: own for seat, own in known.items() if own != public})

    def read(self, viewer: int | None, reader: Reader) -> LogEntry:
        known = self.public if viewer is None else self.private.get(viewer, self.public)
        return numbered(self.number, known, reader)


def rendered(lines: Sequence[Line], viewer: int | None, reader: Reader) -> list[LogEntry]:
    """Nobody may change what this returns."""
    key = viewer, reader.translations
    if lines and key not in lines[-1].renderings:
        # The newest line takes over the entries of the latest one that has been read.
        entries, unread = list[LogEntry](), list[Line]()
        for line in reversed(lines):
            if entries := line.renderings.pop(key, []):
                break
            unread.append(line)
        new = (line.read(viewer, reader) for line in reversed(unread))
        lines[-1].renderings[key] = [*entries, *new][-len(lines) :]
    return lines[-1].renderings[key] if lines else []


def numbered(number: int, entry: Entry, reader: Reader) -> LogEntry:
    return {"number": number, **entry.as_json(reader)}
