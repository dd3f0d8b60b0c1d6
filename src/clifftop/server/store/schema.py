"""The tables, as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, MetaData, Table, Text

VERSION = "0002"

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    # On the game clock: when the server must act, for a computer seat or a falling flag.
    Column("due", Double),
    Column("updated", Double, nullable=False),
    Column("data", Text, nullable=False),  # JSON: the start, the seats and the clock
)
Index(
    "games_due",
    games.c.due,
    sqlite_where=games.c.due.is_not(None),
    postgresql_where=games.c.due.is_not(None),
)

events = Table(
    "events",
    metadata,
    Column("game", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The change feed on SQLite. Revision 0 says that only who is connected has changed.
changes = Table(
    "changes",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("server", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("revision", Integer, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("game", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("seats", Integer, nullable=False),  # a mask
    Column("spectators", Integer, nullable=False),
)

# One row: when any server was last alive, and for how long none has been, in all.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen", Double, nullable=False),
    Column("lost", Double, nullable=False),
)
