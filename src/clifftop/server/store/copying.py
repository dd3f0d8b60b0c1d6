"""Copies every game from one database to another, as of one moment, while servers run."""

from pathlib import Path

import sqlalchemy as sa

from clifftop.core.errors import InvalidInput
from clifftop.server.store import database, schema

_ROWS_AT_ONCE = 5000


def copy_games(source: sa.URL, target: sa.URL) -> int:
    """Into a database that has none. Returns how many."""
    database.prepare(source, create=False)
    database.prepare(target)
    reading, writing = database.connect(source), database.connect(target)
    count = sa.select(sa.func.count()).select_from(schema.games)
    try:
        with database.explained(target), reading.connect() as old, writing.connect() as new:
            database.begin(new)
            if new.execute(count).scalar():
                raise InvalidInput(f"{database.name_of(target)} already holds games.")
            if source.drivername == "sqlite":
                old.exec_driver_sql("BEGIN")
            else:
                old.execution_options(isolation_level="REPEATABLE READ")
            new.execute(schema.pulse.delete())
            for table in (schema.games, schema.events, schema.pulse):
                rows = old.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
                for part in rows.mappings().partitions():
                    new.execute(table.insert(), [dict(row) for row in part])
            copied = int(new.execute(count).scalar_one())
            new.commit()
            return copied
    finally:
        reading.dispose()
        writing.dispose()


def back_up(source: sa.URL, file: Path) -> int:
    """Writes a SQLite database that can be served as it is. It appears only when it is whole."""
    if file.exists():
        raise InvalidInput(f"{file} exists already; a backup never overwrites a file.")
    partial = file.with_name(f".{file.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        copied = copy_games(source, database.read_url(f"sqlite:///{partial}"))
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    return copied
