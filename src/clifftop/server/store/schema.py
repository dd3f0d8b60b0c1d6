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

VERSIONS = ("0001", "0002", "0003")
VERSION = VERSIONS[-1]

BIRTHDAY = '"birthday":['  # in the data of a game that holds one
_SQLITE_PAGE = 4096


def padded(data: str, dialect: Dialect) -> str:
    """Leading spaces push a birthday onto an overflow page, which SQLite wipes when it is freed.

    On the ordinary pages, even `secure_delete` leaves copies of rows that were moved about.
    """
    needs_it = dialect.name == "sqlite" and BIRTHDAY in data
    return " " * _SQLITE_PAGE + data.lstrip() if needs_it else data


class _Data(TypeDecorator[str]):
    impl, cache_ok = Text, True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and padded(value, dialect)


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

# The club. No table has a counter or a boolean, so that rows copy between databases as they are.

players = sa.Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The name as it reads. It sorts by its bytes, so that a prefix is a range of the index.
    Column("key", Text().with_variant(Text(collation="C"), "postgresql"), nullable=False),
    Column("copy", Integer, nullable=False),  # 2 for the second Sam
    Column("recovery", Text, nullable=False),  # hashed
    Column("created", Double, nullable=False),
    Index("players_key", "key", "copy", unique=True),
    Index("players_recovery", "recovery", unique=True),
)

devices = sa.Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("token", Text, nullable=False),  # hashed
    Column("label", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Column("push", Text),  # JSON: its subscription
    Index("devices_player", "player"),
    Index("devices_token", "token", unique=True),
)

# Each adds one device to the player of the device that made it.
links = sa.Table(
    "links",
    metadata,
    Column("device", Text, primary_key=True),
    Column("purpose", Text, primary_key=True),
    Column("code", Text, nullable=False),  # hashed
    Column("salt", Text, nullable=False),  # with the device's token, it gives the code again
    Column("expires", Double, nullable=False),
    Index("links_code", "code", unique=True),
)

# A player's part in a game.
sittings = sa.Table(
    "sittings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("kind", Text, nullable=False),  # which of the games it is
    Column("status", Text, nullable=False),  # the game's, or "challenged"
    Column("public", Integer, nullable=False),  # 1 once anybody may see it in their history
    Column("created", Double, nullable=False),
    Column("rated", Double),  # when it changed their rating,
    Column("rating", Double),  # to what,
    Column("gain", Double),  # and by how much
    Index("sittings_created", "player", "created"),
    Index("sittings_status", "player", "status", "created"),
    Index("sittings_public", "player", "public", "created"),
    Index("sittings_rated", "player", "kind", "rated"),
)

ratings = sa.Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("sure", Integer, nullable=False),
    Index("ratings_order", "kind", "sure", "mu"),
)

rivalries = sa.Table(
    "rivalries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("rival", Text, primary_key=True),
    Column("wins", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
)

# The listed games that are not over.
listings = sa.Table(
    "listings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("since", Double, nullable=False),
    Index("listings_status", "status", "since"),
)

# Notifications that have yet to be sent.
outbox = sa.Table(
    "outbox",
    metadata,
    Column("device", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("occasion", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("due", Double, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("outbox_due", "due"),
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("organiser", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("listed", Integer, nullable=False),
    Column("due", Double),  # on the game clock: when the next round begins
    Column("updated", Double, nullable=False),
    Column("data", Text, nullable=False),  # JSON: the whole tournament
    Index("tournaments_organiser", "organiser"),
    Index("tournaments_listed", "listed", "updated"),
    Index("tournaments_due", "due"),
)

entries = sa.Table(
    "entries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("tournament", Text, primary_key=True),
)

server_keys = sa.Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)

# What only means something while servers run, and is left out of a copy.
FLEETING = (changes, servers, presence, outbox, links)
