"""Copies all that lasts from one database to another, as of one moment, while servers run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import sqlalchemy as sa

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.server.store import database, schema, snapshots


class Copied(NamedTuple):
    games: int
    is_new: bool  # the database that they went to


def copy_games(source: sa.URL, target: sa.URL) -> Copied:
    """Into a database that has none."""
    snapshots.check(source)
    with database.changing(target) as (connection, is_new):
        if is_used(connection):
            raise InvalidInput(msg("{name} already holds games.", name=database.name_of(target)))
        return Copied(fill(connection, source), is_new)


def back_up(source: sa.URL, file: Path) -> int:
    """Writes a SQLite database that can be served as it is. It appears only when it is whole."""
    # A WAL that was left behind would be taken for the new file's own.
    for taken in (file, Path(f"{file}-wal")):
        if taken.exists():
            raise InvalidInput(
                msg("{file} exists already; a backup never overwrites a file.", file=taken)
            )
    with staged(source, file) as (copy, count):
        copy.replace(file)
    return count


@contextmanager
def staged(source: sa.URL, file: Path) -> Iterator[tuple[Path, int]]:
    """A copy that is ready to be renamed to `file`, and how many games it has."""
    snapshots.check(source)
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(".partial", f".{file.name}.", file.parent) as folder:
        copy = Path(folder, file.name)
        yield copy, copy_games(source, database.url_of(copy)).games


def fill(connection: sa.Connection, source: sa.URL) -> int:
    """Into a database that is not in use. Returns how many games it then has."""
    for table in schema.metadata.sorted_tables:
        connection.execute(table.delete())
    for table, rows in snapshots.rows(source):
        connection.execute(table.insert(), rows)
    return count_games(connection)


def is_used(connection: sa.Connection) -> bool:
    return any(
        connection.scalar(table.select().limit(1)) for table in (schema.games, schema.players)
    )


def count_games(connection: sa.Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(schema.games)).scalar_one()
