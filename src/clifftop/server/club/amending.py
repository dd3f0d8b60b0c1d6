"""Changes games from inside one of the club's transactions. Every server hears of it afterwards."""

import random
from collections.abc import Callable
from datetime import date

import sqlalchemy as sa

from clifftop.core.events import read_event
from clifftop.server.club import ledger
from clifftop.server.club.push import outbox
from clifftop.server.store import statements
from clifftop.server.store.rows import Data, read_data, save_of, write_data
from clifftop.server.store.statements import NO_SERVER, Save
from clifftop.table.seating import Moment
from clifftop.table.setup import Setup
from clifftop.table.table import Table


def moment_of(connection: sa.Connection) -> Moment:
    return Moment(statements.read_pulse(connection).now(), date.today(), random.SystemRandom())


def load(connection: sa.Connection, game_id: str) -> Table | None:
    """Nobody else can change it until the transaction ends."""
    statements.lock_game(connection, game_id)
    stored = statements.fetch(connection, game_id, 0)
    if stored is None:
        return None
    events = tuple(map(read_event, stored.events or ()))
    return Table.replayed(game_id, stored.row.revision, read_data(stored.row.data).setup, events)


def store(connection: sa.Connection, old: Table | None, new: Table, now: float) -> None:
    """`old` comes from `load`."""
    new = new.at_revision(old.revision + 1 if old else 1)
    statements.save_all(
        connection, NO_SERVER, [[save_of(new, len(old.events) if old else 0, now, None)]]
    )
    if change := ledger.Change.of(old, new):
        ledger.enter(connection, change)
    outbox.post(connection, outbox.called_for(old, new))


def reseat(connection: sa.Connection, game_id: str, edit: Callable[[Setup], Setup]) -> Setup | None:
    """Changes who is seated, or their names, with no replay. Returns what is then stored."""
    statements.lock_game(connection, game_id)
    row = next(iter(statements.rows_of(connection, [game_id])), None)
    if row is None:
        return None
    before = read_data(row.data)
    if (setup := edit(before.setup)) != before.setup:
        after = Data(setup.aside(row.revision), before.summary)
        row = row._replace(revision=row.revision + 1, data=write_data(after))
        statements.save_all(connection, NO_SERVER, [[Save(row, after.summary["moves"], [])]])
        ledger.enter(connection, ledger.Change(game_id, before, after, when=row.updated))
    return setup
