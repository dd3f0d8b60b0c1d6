"""A game as the store keeps it. The JSON of `Data` is a stored format."""

import time

import msgspec

from clifftop.server.store.statements import FollowUp, Row, Save
from clifftop.table.models import Progress
from clifftop.table.setup import Setup
from clifftop.table.table import CANCELLED, Table

# A computer move that has not come after this many seconds is asked for again.
_COMPUTER_PATIENCE = 2.0


class Data(msgspec.Struct, frozen=True):
    setup: Setup
    summary: Progress

    @property
    def status(self) -> str:
        """Unlike a finished game, a cancelled one is cleared away in time."""
        if self.summary["result"]:
            return CANCELLED if self.setup.cancelled else "over"
        return "waiting" if self.summary["to_move"] is None else "playing"


def read_data(text: str) -> Data:
    return msgspec.json.decode(text, type=Data)


def write_data(data: Data) -> str:
    return msgspec.json.encode(data).decode()


def due(table: Table, now: float) -> float | None:
    """When a server must look at the game, if nobody has changed it by then."""
    return now + _COMPUTER_PATIENCE if table.awaits_computer else table.deadline


def save_of(table: Table, stored_events: int, now: float, follow_up: FollowUp | None) -> Save:
    data = Data(table.setup, table.progress)
    row = Row(
        table.id,
        table.revision,
        data.status,
        due(table, now),
        time.time(),
        write_data(data),
        table.live_position,
    )
    kept = min(stored_events, len(table.events))
    added = [str(event) for event in table.events[kept:]]
    return Save(row, kept, added, kept < stored_events, follow_up)
