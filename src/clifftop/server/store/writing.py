"""Transactions that write, and what SQLite's write-ahead log (WAL) needs around them."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from clifftop.server.store import failures
from clifftop.server.store.connections import BUSY_SECONDS, connect, file_of

ERASED = "erased"  # set in a connection's `info` by a statement that removes a birthday

_READERS_WAIT_MS = 200  # enough for any read but a backup's
_RETRY_SECONDS = 0.001


class Writer:
    """On SQLite, the writers of all processes take turns, by a lock on a file beside the database.

    SQLite's own lock does not cover the checkpoint after a commit. Before 3.51.3, one that overlaps
    another connection's commit can corrupt the file: https://sqlite.org/wal.html#walresetbug.
    """

    def __init__(self, engine: sa.Engine) -> None:
        self._engine, self._turns = engine, None
        self._kept: tuple[sa.Connection, ...] = ()  # to the lock and to SQLite, until a failure
        self._never_waits = False
        self.is_erasing = False  # the WAL may hold a birthday that the games no longer do
        if engine.name == "sqlite":
            # An empty database is a lock that works on every system, and dies with its holder.
            lock = engine.url.set(database=f"{file_of(engine.url)}-lock")
            self._turns = connect(lock, "journal_mode=MEMORY")
            self.is_erasing = True  # after a crash

    def begin_at_once(self) -> bool:
        """Takes SQLite's locks for a `transaction` that `has_begun`, if that needs no waiting."""
        if not (self._never_waits and self._kept):
            return False
        try:
            for connection in self._kept:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
        except DBAPIError:
            for connection in self._kept:
                connection.rollback()
            return False
        return True

    @contextmanager
    def transaction(self, *, has_begun: bool = False) -> Iterator[sa.Connection]:
        if self._turns is None:
            with self._engine.begin() as connection:
                yield connection
            return
        self._kept = self._kept or self._connect(self._turns)
        turn, connection = self._kept
        try:
            for each in () if has_begun else self._kept:
                _take(each)
            yield connection
            connection.commit()
            erased = connection.info.pop(ERASED, False)
            if erased or self.is_erasing:
                self.is_erasing = not _empty_wal(connection, _READERS_WAIT_MS if erased else 0)
            turn.rollback()
        except BaseException:
            self._let_go()
            raise

    def _connect(self, turns: sa.Engine) -> tuple[sa.Connection, ...]:
        turn, connection = turns.connect(), self._engine.connect()
        # With no WAL, as in a new file, a commit has to wait for the readers.
        self._never_waits = connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        for each in (turn, connection) if self._never_waits else (turn,):
            each.detach()  # or the pool would pass this setting on to a reader
            each.exec_driver_sql("PRAGMA busy_timeout=0").close()
        return turn, connection

    def _let_go(self) -> None:
        kept, self._kept = self._kept, ()
        with ExitStack() as stack:
            for connection in kept:
                stack.push(connection)

    def close(self) -> None:
        self._let_go()
        self._engine.dispose()
        if self._turns is not None:
            self._turns.dispose()


def _take(connection: sa.Connection) -> None:
    """In short waits: in a long one SQLite tries ever more rarely, and busy writers starve it."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            return
        except DBAPIError as error:
            if failures.code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(_RETRY_SECONDS)


def _empty_wal(connection: sa.Connection, wait_ms: int) -> bool:
    """False if a reader or a full disk is in the way. The commit before it stands either way."""
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
    connection.exec_driver_sql(f"PRAGMA busy_timeout={wait_ms}").close()
    is_busy = True
    with suppress(DBAPIError):
        is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
    connection.exec_driver_sql(f"PRAGMA busy_timeout={usual}").close()
    return not is_busy
