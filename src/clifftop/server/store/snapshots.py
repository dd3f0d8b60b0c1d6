"""A database as it is at one moment. Nothing is written, in it or beside it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.server.store import database, schema, versions
from clifftop.server.store.connections import file_of, opened

_ROWS_AT_ONCE = 5000
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def check(url: sa.URL) -> None:
    """Refuses a database that cannot be copied from."""
    with _snapshot(url):
        pass


def rows(url: sa.URL) -> Iterator[tuple[sa.Table, list[dict[str, Any]]]]:
    """All that lasts, without the tables and columns that an older version lacks."""
    with _snapshot(url) as connection:
        present = sa.inspect(connection).get_table_names()
        for table in schema.metadata.tables.values():
            if table in schema.FLEETING or table.name not in present:
                continue
            query = sa.select(sa.text("*")).select_from(table)
            found = connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
            for part in found.mappings().partitions():
                yield table, [dict(row) for row in part]


@contextmanager
def _snapshot(url: sa.URL) -> Iterator[sa.Connection]:
    name, is_file = database.name_of(url), url.drivername == "sqlite"
    with (
        database.explained(url),
        _read_only(file_of(url)) if is_file else opened(url) as connection,
    ):
        if is_file:
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(
                isolation_level="REPEATABLE READ", postgresql_readonly=True
            )
        if versions.read_version(connection, name) is None:
            raise InvalidInput(
                msg("The database {name} has never been used by Clifftop.", name=name)
            )
        yield connection


@contextmanager
def _read_only(file: Path) -> Iterator[sa.Connection]:
    """Even with `mode=ro`, SQLite would make the WAL and its index, or rebuild the index."""
    if not file.is_file():
        raise InvalidInput(msg("There is no database {file}.", file=file))
    written = file.stat().st_mtime_ns
    wal, index, journal = (Path(f"{file}-{end}") for end in ("wal", "shm", "journal"))
    url = database.url_of(file).set(database=file.as_uri(), query={"uri": "true", "mode": "ro"})
    if (wal.exists() and index.exists()) or journal.exists():
        # A writer is running, or has crashed.
        with opened(url.update_query_dict({"readonly_shm": "1"})) as connection:
            yield connection
        return
    # Nobody has it open, so it is read without locks, and any WAL is indexed in memory.
    how = {"vfs": _NO_LOCKS} if wal.exists() and wal.stat().st_size else {"immutable": "1"}
    with opened(url.update_query_dict(how), "locking_mode=EXCLUSIVE") as connection:
        yield connection
    if file.stat().st_mtime_ns != written:
        raise InvalidInput(
            msg("A server started on {file} while it was being read. Try again.", file=file)
        )
