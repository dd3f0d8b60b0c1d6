"""Every query about games and servers, and every change, as a plain function of a connection."""

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, compress, groupby
from operator import attrgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from clifftop.server.store.schema import (
    BIRTHDAY,
    changes,
    events,
    games,
    listings,
    padded,
    presence,
    pulse,
    servers,
    sittings,
)
from clifftop.server.store.writing import ERASED
from clifftop.table.views import Presence

AnyRow = sa.Row[*tuple[Any, ...]]

CHANNEL = "clifftop"
SERVING_LOCK = 0x436C6967  # on PostgreSQL, an advisory lock that every running server shares
SERVER_LIFE = 8  # seconds without a sign of life, after which its sockets count as closed
LONGEST_GAP = 1.5  # seconds between signs of life; a longer one is an outage
NO_SERVER = "-"  # as the author of a change, so that every server hears of it

_CHANGES_KEPT = 100_000
_CLUB_LOCK = 0x436C6968


class Row(NamedTuple):
    id: str
    revision: int
    status: str
    due: float | None
    updated: float
    data: str
    live_position: str | None = None


class FollowUp(NamedTuple):
    """What must happen if and only if a game's change is stored, in the same transaction."""

    run: Callable[[sa.Connection, list[Any]], object]  # once, with the items of a whole batch
    item: object
    locks_club: bool


class Save(NamedTuple):
    """Stores `row` if the game is new, or still at the revision before it."""

    row: Row
    kept: int  # the stored events that stand
    added: Sequence[str]
    truncates: bool = False
    follow_up: FollowUp | None = None


class Stored(NamedTuple):
    row: Row
    events: list[str] | None  # None if the caller has this revision already


class Pulse(NamedTuple):
    seen: float
    lost: float

    def now(self) -> float:
        """The game clock: the time of day, less all the time in which no server was running."""
        now = time.time()
        return (now if now - self.seen <= LONGEST_GAP else self.seen) - self.lost


_ID = sa.bindparam("game_id", type_=sa.Text)
_HAS_BIRTHDAY = sa.type_coerce(games.c.data, sa.Text).contains(BIRTHDAY).label("has_birthday")
# In one order everywhere, so that two servers' batches cannot deadlock.
_LOCK = (
    sa.select(games.c.id, games.c.revision, _HAS_BIRTHDAY)
    .where(games.c.id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(games.c.id)
    .with_for_update()
)
_CUT_EVENTS = events.delete().where(events.c.game == _ID, events.c.number >= sa.bindparam("kept"))
_GAME = games.select().where(games.c.id == _ID)
# The row and then its events. As one statement, they are of one revision whatever others write.
_WHOLE_GAME: sa.Executable = sa.union_all(
    sa.select(sa.literal_column("-1").label("number"), games).where(games.c.id == _ID),
    sa.select(events.c.number, events.c.event, *[sa.null()] * (len(games.c) - 1)).where(
        events.c.game == _ID
    ),
).order_by("number")
# As text, because SQLAlchemy would take longer over each row than the database does.
_ADD_GAMES = f"INSERT INTO games ({', '.join(Row._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)"
_SET = f"UPDATE games SET {' = ?, '.join(Row._fields[1:])} = ? WHERE id = ?"
_ADD_EVENTS = "INSERT INTO events (game, number, event) VALUES (?, ?, ?)"
_ADD_CHANGES = "INSERT INTO changes (server, game, revision) VALUES (?, ?, ?)"
_ELSEWHERE = (
    sa.select(presence.c.seats, presence.c.spectators)
    .join(servers, servers.c.id == presence.c.server)
    .where(presence.c.game == _ID, servers.c.id != sa.bindparam("own"))
    .where(servers.c.seen > sa.bindparam("since"))
)
_LAST_CHANGE = sa.select(sa.func.max(changes.c.number))
_NEW_CHANGES = (
    changes.select()
    .where(changes.c.number > sa.bindparam("last"))
    .where((changes.c.server != sa.bindparam("own")) | changes.c.number.in_(_LAST_CHANGE))
    .order_by(changes.c.number)
)


def save_all(
    connection: sa.Connection, server: str, groups: Sequence[Sequence[Save]]
) -> list[bool]:
    """Compares all the revisions under one lock, and sets those of each group that wholly fits."""
    ids = [save.row.id for save in chain(*groups)]
    before = connection.execute(_LOCK, {"ids": ids}).all() if ids else []
    revisions = {game_id: revision for game_id, revision, _ in before}
    stored = []
    for group in groups:
        fits = True
        for save in group:
            fits &= revisions.get(save.row.id, 0) == save.row.revision - 1
        for save in group if fits else ():
            revisions[save.row.id] = save.row.revision
        stored.append(fits)
    done = list(chain(*compress(groups, stored)))
    _note_erasure(connection, [row for row in before if row[2] and revisions[row.id] != row[1]])
    for save in done:
        if save.truncates:
            connection.execute(_CUT_EVENTS, {"game_id": save.row.id, "kept": save.kept})
    added = [
        (save.row.id, number, event)
        for save in done
        for number, event in enumerate(save.added, save.kept)
    ]
    dialect, rows = connection.dialect, [save.row for save in done]
    rows = [r._replace(data=padded(r.data, dialect)) if BIRTHDAY in r.data else r for r in rows]
    _execute_many(connection, _ADD_GAMES, [row for row in rows if row.revision == 1])
    _execute_many(connection, _SET, [(*row[1:], row.id) for row in rows if row.revision > 1])
    _execute_many(connection, _ADD_EVENTS, added)
    _announce(connection, server, [(save.row.id, save.row.revision) for save in done])
    follow_ups = [save.follow_up for save in done if save.follow_up]
    for run, alike in groupby(follow_ups, attrgetter("run")):
        run(connection, [each.item for each in alike])
    return stored


def lock_club(connection: sa.Connection) -> None:
    """One transaction at a time changes players, ratings or tournaments. It locks this first."""
    if connection.dialect.name != "sqlite":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_CLUB_LOCK)))


def lock_game(connection: sa.Connection, game_id: str) -> None:
    connection.execute(_LOCK, {"ids": [game_id]})


def publish(connection: sa.Connection, topics: Iterable[str]) -> None:
    """Tells every server, this one too. A topic has a colon, which no game's id has."""
    _announce(connection, NO_SERVER, [(topic, 0) for topic in topics])


def _execute_many(connection: sa.Connection, sql: str, rows: list[tuple[Any, ...]]) -> None:
    if rows:
        is_sqlite = connection.dialect.name == "sqlite"
        connection.exec_driver_sql(sql if is_sqlite else sql.replace("?", "%s"), rows)


def _note_erasure(connection: sa.Connection, replaced: Sequence[Any]) -> None:
    if any(row.has_birthday for row in replaced):
        connection.info[ERASED] = True


def _announce(connection: sa.Connection, server: str, news: list[tuple[str, int]]) -> None:
    if news and connection.dialect.name == "sqlite":
        _execute_many(connection, _ADD_CHANGES, [(server, *each) for each in news])
    elif news:
        notify = sa.text(
            "SELECT pg_notify(:channel, note) FROM unnest(CAST(:notes AS text[])) AS note"
        )
        notes = [f"{server} {game} {revision}" for game, revision in news]
        connection.execute(notify, {"channel": CHANNEL, "notes": notes})


def fetch(connection: sa.Connection, game_id: str, known: int) -> Stored | None:
    """None if there is no such game. Its events are read unless it is at revision `known`."""
    row = connection.execute(_GAME, {"game_id": game_id}).first()
    if row is None:
        return None
    if row.revision == known:
        return Stored(Row(*row), None)
    rows = connection.execute(_WHOLE_GAME, {"game_id": game_id}).all()
    return Stored(Row(*rows[0][1:]), [row[1] for row in rows[1:]]) if rows else None


def rows_of(connection: sa.Connection, ids: Sequence[str]) -> list[Row]:
    return [Row(*row) for row in connection.execute(games.select().where(games.c.id.in_(ids)))]


def is_live(connection: sa.Connection, position: str) -> bool:
    query = sa.select(games.c.id).where(games.c.live_position == position).limit(1)
    return connection.execute(query).first() is not None


def soonest_due(connection: sa.Connection, count: int) -> list[tuple[str, float]]:
    query = sa.select(games.c.id, games.c.due).where(games.c.due.is_not(None))
    return [
        (row.id, row.due) for row in connection.execute(query.order_by(games.c.due).limit(count))
    ]


def last_change(connection: sa.Connection) -> int:
    return int(connection.execute(_LAST_CHANGE).scalar() or 0)


def changes_since(connection: sa.Connection, last: int, server: str) -> Sequence[Any]:
    """Those of other servers, and the newest of all."""
    return connection.execute(_NEW_CHANGES, {"last": last, "own": server}).all()


def set_presence(connection: sa.Connection, server: str, here: dict[str, Presence]) -> None:
    connection.execute(
        presence.delete().where(presence.c.server == server, presence.c.game.in_(here))
    )
    rows = [
        {"game": game, "server": server, **who._asdict()} for game, who in here.items() if any(who)
    ]
    if rows:
        connection.execute(presence.insert(), rows)
    _announce(connection, server, [(game, 0) for game in here])


def presence_elsewhere(connection: sa.Connection, server: str, game_id: str) -> Presence:
    values = {"game_id": game_id, "own": server, "since": time.time() - SERVER_LIFE}
    seats = spectators = 0
    for row in connection.execute(_ELSEWHERE, values):
        seats, spectators = seats | row.seats, spectators + row.spectators
    return Presence(seats, spectators)


def living_servers(connection: sa.Connection) -> set[str]:
    query = sa.select(servers.c.id).where(servers.c.seen > time.time() - SERVER_LIFE)
    return set(connection.execute(query).scalars())


def read_pulse(connection: sa.Connection) -> Pulse:
    return Pulse(*connection.execute(sa.select(pulse.c.seen, pulse.c.lost)).one())


def beat(connection: sa.Connection, server: str, longest_gap: float) -> Pulse:
    """Shows that this server lives. A longer gap since any last did was an outage."""
    now = time.time()
    gap = now - pulse.c.seen
    lost = pulse.c.lost + sa.case((gap > longest_gap, gap), else_=0)
    connection.execute(pulse.update().where(pulse.c.seen < now).values(seen=now, lost=lost))
    if not connection.execute(
        servers.update().where(servers.c.id == server).values(seen=now)
    ).rowcount:
        connection.execute(servers.insert().values(id=server, seen=now))
    return read_pulse(connection)


def sign_off(connection: sa.Connection, server: str) -> None:
    connection.execute(presence.delete().where(presence.c.server == server))
    connection.execute(servers.delete().where(servers.c.id == server))


def abandoned(connection: sa.Connection, before: float, now: float, count: int) -> list[str]:
    """A slow game is not, while its clock still runs."""
    query = sa.select(games.c.id).where(games.c.status != "over", games.c.updated < before)
    query = query.where(games.c.due.is_(None) | (games.c.due <= now))
    return list(connection.execute(query.limit(count)).scalars())


def delete_games(connection: sa.Connection, ids: Sequence[str], before: float) -> None:
    """One that has been played in since `before` is spared."""
    doomed = connection.execute(_LOCK.where(games.c.updated < before), {"ids": ids}).all()
    gone = [row.id for row in doomed]
    connection.execute(games.delete().where(games.c.id.in_(gone)))
    for table in (events, sittings, listings):
        connection.execute(table.delete().where(table.c.game.in_(gone)))
    _note_erasure(connection, doomed)
    # Told as one more revision, which whoever hears of it then fails to find.
    _announce(connection, NO_SERVER, [(row.id, row.revision + 1) for row in doomed])


def tidy_up(connection: sa.Connection) -> None:
    connection.execute(
        changes.delete().where(changes.c.number < last_change(connection) - _CHANGES_KEPT)
    )
    connection.execute(servers.delete().where(servers.c.seen < time.time() - 24 * 3600))
    connection.execute(presence.delete().where(presence.c.server.not_in(sa.select(servers.c.id))))
