"""Puts a backup's games in the place of a database's own, which are kept in a file."""

import sqlite3
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.server.store import copying, database, failures, schema, snapshots, statements
from clifftop.server.store.connections import file_of, opened


class Restored(NamedTuple):
    games: int
    is_new: bool
    replaced: Path | None  # where the games that were there are now


def restore(backup: sa.URL, target: sa.URL) -> Restored:
    snapshots.check(backup)
    return (_swap_files if target.drivername == "sqlite" else _swap_rows)(backup, target)


def _swap_files(backup: sa.URL, target: sa.URL) -> Restored:
    """The old file is moved rather than copied from, because it may be damaged."""
    file = file_of(target)
    if file == file_of(backup):
        raise InvalidInput(
            msg("{file} is the database itself, and cannot be restored into itself.", file=file)
        )
    with copying.staged(backup, file) as (copy, games):
        is_new = not file.exists()
        if not is_new:
            _check_replaceable(target)
        replaced = _unused_name(file)
        # The WAL holds the old file's last moves, and would corrupt the new one.
        for end in ("", "-wal", "-shm", "-journal"):
            if (part := Path(f"{file}{end}")).exists():
                part.replace(f"{replaced}{end}")
        copy.replace(file)
    database.prepare(target)
    return Restored(games, is_new, None if is_new else replaced)


def _check_replaceable(url: sa.URL) -> None:
    with database.explained(url):
        try:
            # Even an idle server holds a lock that stands in the way of this one.
            with opened(url, "busy_timeout=1000", "locking_mode=EXCLUSIVE") as connection:
                connection.exec_driver_sql("BEGIN EXCLUSIVE")
                tables = set(sa.inspect(connection).get_table_names())
        except DBAPIError as error:
            if failures.code_of(error) == sqlite3.SQLITE_BUSY:
                raise _in_use(url) from None
            if failures.code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                return
            raise
    if tables and not tables >= {schema.games.name, schema.events.name, schema.pulse.name}:
        raise InvalidInput(
            msg("The database {name} holds another program’s tables.", name=database.name_of(url))
        )


def _swap_rows(backup: sa.URL, target: sa.URL) -> Restored:
    with database.changing(target) as (connection, is_new):
        if not connection.scalar(sa.func.pg_try_advisory_xact_lock(statements.SERVING_LOCK)):
            raise _in_use(target)
        replaced = None
        if copying.is_used(connection):
            replaced = _unused_name(database.data_folder() / "postgresql.sqlite3")
            copying.back_up(target, replaced)
        return Restored(copying.fill(connection, backup), is_new, replaced)


def _in_use(url: sa.URL) -> InvalidInput:
    return InvalidInput(
        msg(
            "The database {name} is in use. Stop its servers, and then restore.",
            name=database.name_of(url),
        )
    )


def _unused_name(file: Path) -> Path:
    stem = f"{file.stem}.replaced-{time.strftime('%Y-%m-%d')}"
    names = (file.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not (name.exists() or Path(f"{name}-wal").exists()))
