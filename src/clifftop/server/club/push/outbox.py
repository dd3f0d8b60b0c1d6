"""The notifications that wait to be sent. A device has at most one for each game."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from clifftop.server.store.schema import devices, games, outbox
from clifftop.server.store.statements import AnyRow
from clifftop.table.table import Table

TURN, CHALLENGE, ROUND = "turn", "challenge", "round"

_SETTLE_SECONDS = 2  # in which somebody who has just sat down gets to the board
_AT_ONCE = 50
_POST = sa.text(
    "INSERT INTO outbox (device, game, occasion, created, due, tries)"
    " SELECT id, :game, :occasion, :now, :due, 0 FROM devices"
    " WHERE player = :player AND push IS NOT NULL"
    " ON CONFLICT (device, game) DO UPDATE SET"
    " occasion = excluded.occasion, created = excluded.created, due = excluded.due, tries = 0"
)
_PUT_BACK = sa.text(
    "INSERT INTO outbox (device, game, occasion, created, due, tries)"
    " VALUES (:device, :game, :occasion, :created, :due, :tries) ON CONFLICT DO NOTHING"
)


class Notice(NamedTuple):
    player: str
    game: str
    occasion: str


def called_for(old: Table | None, new: Table) -> list[Notice]:
    setup, mover = new.setup, new.to_move
    if old is None and setup.tournament:
        return [Notice(seat.player, new.id, ROUND) for seat in setup.seats if seat.player]
    if old is None and mover is None:
        return [Notice(seat.reserved, new.id, CHALLENGE) for seat in setup.seats if seat.reserved]
    if mover is None or (old is not None and old.to_move == mover):
        return []
    player = setup.seats[mover].player
    return [Notice(player, new.id, TURN)] if player and setup.is_online else []


def post(connection: sa.Connection, notices: Sequence[Notice]) -> None:
    if notices:
        times = {"now": (now := time.time()), "due": now + _SETTLE_SECONDS}
        connection.execute(_POST, [notice._asdict() | times for notice in notices])


def due(connection: sa.Connection) -> Sequence[AnyRow]:
    """Each with its device's player and subscription, and its game's data, if those still exist."""
    query = (
        sa.select(outbox, devices.c.player, devices.c.push, games.c.data)
        .outerjoin_from(outbox, devices, outbox.c.device == devices.c.id)
        .outerjoin(games, outbox.c.game == games.c.id)
        .where(outbox.c.due <= time.time())
        .order_by(outbox.c.due)
    )
    return connection.execute(query.limit(_AT_ONCE)).all()


def take(connection: sa.Connection, row: AnyRow) -> bool:
    """Only one server succeeds, and it does so before it sends: so nothing is ever sent twice."""
    return bool(connection.execute(outbox.delete().where(_is_unclaimed(row))).rowcount)


def postpone(connection: sa.Connection, row: AnyRow, until: float) -> None:
    connection.execute(outbox.update().where(_is_unclaimed(row)).values(due=until))


def put_back(connection: sa.Connection, row: AnyRow, until: float) -> None:
    """One that the push service certainly did not take, unless a newer one has its place."""
    values = {name: getattr(row, name) for name in ("device", "game", "occasion", "created")}
    connection.execute(_PUT_BACK, values | {"due": until, "tries": row.tries + 1})


def _is_unclaimed(row: AnyRow) -> sa.ColumnElement[bool]:
    """Two servers that waited for each other's rows could deadlock, and fail a batch of moves."""
    same = {name: getattr(row, name) for name in ("device", "game", "created", "due")}
    free = sa.select(*outbox.primary_key).filter_by(**same).with_for_update(skip_locked=True)
    return sa.tuple_(*outbox.primary_key).in_(free.correlate(None))
