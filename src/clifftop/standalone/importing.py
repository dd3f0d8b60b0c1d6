"""Reads an export into the browser's store. Nothing that is there already is lost."""

import json
import re
from dataclasses import replace
from itertools import accumulate
from typing import cast

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import ENGLISH, msg
from clifftop.core.state import Json
from clifftop.standalone import rows
from clifftop.standalone.games import Games
from clifftop.standalone.models import Imported
from clifftop.table import names, tokens, views
from clifftop.table.access import Caller
from clifftop.table.setup import HUMAN, Seat
from clifftop.table.table import Table

_FORMAT = 1
_DEEPEST = 20
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+')


async def import_all(games: Games, data: bytes) -> Imported:
    exported = _read(data)
    found = [row for row in map(_checked, exported["games"]) if row is not None]
    changes = {}
    for row in found:
        if change := await _change_for(games, row):
            changes[change[1]["id"]] = change
    await games.write(list(changes.values()))
    return {
        "added": len(changes),
        "known": len(found) - len(changes),
        "unreadable": len(exported["games"]) - len(found),
        "kept": exported["kept"],
    }


def _read(data: bytes) -> Json:
    try:
        text = data.decode(json.detect_encoding(data))
        exported = json.loads(text) if _depth(text) <= _DEEPEST else None
    except ValueError:
        exported = None
    match exported:
        case {"clifftop_export": int(number)} if number > _FORMAT:
            raise InvalidInput(msg("That export needs a newer version of Clifftop."))
        case {"clifftop_export": int(), "games": list(), "kept": dict()}:
            return cast(Json, exported)
    raise InvalidInput(msg("That file is not an export from Clifftop, or it is incomplete."))


def _depth(text: str) -> int:
    """Python cannot recover from an overflow of the browser's stack, so this is checked first."""
    brackets = _NOT_A_BRACKET.sub("", text)
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0)


def _checked(row: Json) -> Json | None:
    """The row as this browser would write it, if its game can be replayed and shown."""
    try:
        setup = rows.setup_in(row)
        setup = replace(setup, seats=tuple(map(_seated_here, setup.seats)))
        table = Table.replayed(row["id"], int(row["revision"]), setup, rows.events_in(row))
        for seat in setup.seats:
            if seat.kind != HUMAN:
                table.game.level(seat.kind)
        shown = views.snapshot(
            table, Caller(rows.TOKEN), views.Presence(), 0, build="", compiling=False
        )
        checked = rows.row_of(table) | {"updated": float(row["updated"])}
        # As it will come back from the store, with lists in place of tuples.
        text = json.dumps([checked, shown], default=ENGLISH.read, allow_nan=False)
        is_sound = tokens.is_id(table.id) and table.revision > 0 and table.state is not None
    except Exception:  # A file can be wrong in any way.
        return None
    return dict(json.loads(text)[0]) if is_sound else None


def _seated_here(seat: Seat) -> Seat:
    token = tokens.hashed(rows.TOKEN) if seat.kind == HUMAN else None
    return replace(seat, token=token, name=names.read_name(seat.name or ""))


async def _change_for(games: Games, row: Json) -> tuple[int, Json] | None:
    """A game that went another way here is kept beside the one that was imported."""
    found = await games.read([row["id"]])
    if not found:
        return 0, row
    (held,) = found
    if _leads_to(row, held):
        return None
    # Moves that were taken back here since the export stay taken back.
    if _leads_to(held, row) and row["updated"] > held["updated"]:
        return held["revision"], row | {"revision": max(held["revision"], row["revision"]) + 1}
    # The same id each time, so that importing twice adds nothing.
    beside = tokens.derived("imported", row["id"])[: len(row["id"])]
    return await _change_for(games, row | {"id": beside})


def _leads_to(earlier: Json, later: Json) -> bool:
    return bool(later["events"][: len(earlier["events"])] == earlier["events"])
