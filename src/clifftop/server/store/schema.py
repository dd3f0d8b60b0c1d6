"""The database tables, as the newest migration leaves them."""

import sqlalchemy as sa
from sqlalchemy import (
    BigInteger,
    Column,
    Dialect,
    Double,
    Index,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
)

VERSIONS = ("0001", "0002")
VERSION = VERSIONS[-1]

BIRTHDAY = '"birthday":['  # in the data of a game that holds one
_SQLITE_PAGE = 4096


class _Data(TypeDecorator[str]):
    """Leading spaces push a birthday onto an overflow page, which SQLite wipes when it is freed.

    On the ordinary pages, even `secure_delete` leaves copies of rows that were moved about.
    """

    impl, cache_ok = Text, True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        if dialect.name == "sqlite" and value and BIRTHDAY in value:
            return " " * _SQLITE_PAGE + value.lstrip()
        return value


metadata = MetaData()

games = sa.Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    # On the game clock: when the server must act, for a computer seat or a falling flag.
    Column("due", Double),
    Column("updated", Double, nullable=False),
    Column("data", _Data, nullable=False),  # JSON: the start, the seats and the clock
    # A digest of the position, while the computer may not help with it.
    Column("live_position", Text),
)
Index(
    "games_due",
    games.c.due,
    sqlite_where=games.c.due.is_not(None),
    postgresql_where=games.c.due.is_not(None),
)
Index(
    "games_live_position",
    games.c.live_position,
    sqlite_where=games.c.live_position.is_not(None),
    postgresql_where=games.c.live_position.is_not(None),
)

events = sa.Table(
    "events",
    metadata,
    Column("game", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The change feed on SQLite. Revision 0 says that only who is connected has changed.
changes = sa.Table(
    "changes",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("server", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("revision", Integer, nullable=False),
)

servers = sa.Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)

presence = sa.Table(
    "presence",
    metadata,
    Column("game", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("seats", Integer, nullable=False),  # a mask
    Column("spectators", Integer, nullable=False),
)

# One row: when any server was last alive, and for how long none has been, in all.
pulse = sa.Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen", Double, nullable=False),
    Column("lost", Double, nullable=False),
)
