"""A game as the store keeps it. The JSON of `Data` is a stored format."""

import time
from dataclasses import dataclass

import msgspec

from clifftop.server.store.statements import Row, Save
from clifftop.table.models import Progress
from clifftop.table.setup import Setup
from clifftop.table.table import CANCELLED, Table

# A computer move that has not come after this many seconds is asked for again.
_COMPUTER_PATIENCE = 2.0


@dataclass(frozen=True, slots=True)
class Data:
    setup: Setup
    summary: Progress


def read_data(text: str) -> Data:
    return msgspec.json.decode(text, type=Data)


def due(table: Table, now: float) -> float | None:
    """When a server must look at the game, if nobody has changed it by then."""
    return now + _COMPUTER_PATIENCE if table.awaits_computer else table.deadline


def save_of(table: Table, stored_events: int, now: float) -> Save:
    # Unlike a finished game, a cancelled one is cleared away in time.
    status = CANCELLED if table.setup.cancelled else table.status
    data = msgspec.json.encode(Data(table.setup, table.progress)).decode()
    row = Row(
        table.id, table.revision, status, due(table, now), time.time(), data, table.live_position
    )
    kept = min(stored_events, len(table.events))
    return Save(row, kept, [str(event) for event in table.events[kept:]], kept < stored_events)
