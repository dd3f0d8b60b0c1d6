"""A game as the browser keeps it, and as an export holds it. Its JSON is a stored format."""

import time
from dataclasses import asdict

from clifftop.api.calls import Listed
from clifftop.core.events import Event, read_event
from clifftop.core.state import Json
from clifftop.table.setup import Seat, Setup
from clifftop.table.table import Table

# Every person's seat is played on this device, so one token holds them all, and cannot be lost.
TOKEN = "this-device"


def row_of(table: Table) -> Json:
    return {
        "id": table.id,
        "revision": table.revision,
        "updated": time.time(),
        "setup": asdict(table.setup),
        "summary": table.progress,
        "events": list(map(str, table.events)),
    }


def setup_in(row: Json) -> Setup:
    seats = tuple(Seat(**seat) for seat in row["setup"]["seats"])
    return Setup(**row["setup"] | {"seats": seats})


def events_in(row: Json) -> tuple[Event, ...]:
    return tuple(map(read_event, row["events"]))


def listed(row: Json) -> Listed:
    return Listed(row["id"], setup_in(row), row["summary"], row["updated"])
