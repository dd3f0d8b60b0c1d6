"""How each kind of database is connected to."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

BUSY_SECONDS = 10
# A commit survives a power cut, and an erased birthday does not linger in the file.
_PRAGMAS = ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON")


def with_defaults(url: sa.URL) -> sa.URL:
    """Gives a PostgreSQL address the limits on waiting that the host has not set."""
    limits = {
        "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", "5"),
        "keepalives_idle": "10",
        "keepalives_interval": "2",
        "keepalives_count": "3",
        "tcp_user_timeout": "15000",
    }
    # With the encoding SQL_ASCII, the driver would otherwise give bytes for text.
    return url.set(query={**limits, **url.query, "client_encoding": "utf8"})


def file_of(url: sa.URL) -> Path:
    """Links are followed, as SQLite follows them to name the files that it keeps beside it."""
    return Path(os.path.realpath(str(url.database)))


def connect(url: sa.URL, *pragmas: str) -> sa.Engine:
    if url.drivername != "sqlite":
        return sa.create_engine(url, pool_pre_ping=True, hide_parameters=True)
    # With no isolation level the driver begins nothing by itself, so a writer can take the lock.
    arguments = {"isolation_level": None, "check_same_thread": False, "timeout": BUSY_SECONDS}
    engine = sa.create_engine(url, connect_args=arguments, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, record: Any) -> None:
        for pragma in (*pragmas, *_PRAGMAS):
            connection.execute(f"PRAGMA {pragma}")

    return engine


@contextmanager
def opened(url: sa.URL, *pragmas: str) -> Iterator[sa.Connection]:
    engine = connect(url, *pragmas)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()
