"""A game as the browser keeps it, and as an export holds it. Its JSON is a stored format."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from clifftop.api.calls import Listed
from clifftop.core.errors import InvalidInput
from clifftop.core.events import Event, read_event
from clifftop.core.messages import msg
from clifftop.core.state import Json
from clifftop.games import find
from clifftop.table.errors import Conflict
from clifftop.table.setup import Seat, Setup
from clifftop.table.table import Table

# Every person's seat is played on this device, so one token holds them all, and cannot be lost.
TOKEN = "this-device"
# Only a server's games use these, so the format has no such keys.
_OF_THE_CLUB = {
    *("listed", "rated", "host", "tournament", "remarks", "asides"),
    *("player", "reserved", "offers_draw"),
}


def _without_the_club(fields: list[tuple[str, object]]) -> Json:
    return {name: value for name, value in fields if name not in _OF_THE_CLUB}


def row_of(table: Table) -> Json:
    return {
        "id": table.id,
        "revision": table.revision,
        "updated": time.time(),
        "setup": asdict(table.setup, dict_factory=_without_the_club),
        "summary": table.progress,
        "events": list(map(str, table.events)),
    }


def setup_in(row: Json) -> Setup:
    """A tab that was opened before an update can meet a game that only the newer version reads."""
    try:
        seats = tuple(Seat(**seat) for seat in row["setup"]["seats"])
        setup = Setup(**row["setup"] | {"seats": seats})
        find(setup.game).read_options(setup.options)
    except (TypeError, KeyError, InvalidInput):
        raise Conflict(
            msg("That game needs a newer version of Clifftop. Reload the page.")
        ) from None
    return setup


def events_in(row: Json) -> tuple[Event, ...]:
    return tuple(map(read_event, row["events"]))


def listed(found: list[Json]) -> Iterator[Listed]:
    """Those that can be read."""
    for row in found:
        with suppress(Conflict):
            yield Listed(row["id"], setup_in(row), row["summary"], row["updated"])
