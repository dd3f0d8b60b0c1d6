"""Tournaments in the database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
import sqlalchemy as sa

from clifftop.core.messages import msg
from clifftop.server.club import topics
from clifftop.server.club.tournaments.tournament import UNFINISHED, Tournament
from clifftop.server.store import statements
from clifftop.server.store.schema import entries, tournaments
from clifftop.table import tokens
from clifftop.table.errors import NotFound

_LISTED = 20


def text_of(connection: sa.Connection, tournament_id: str) -> str:
    query = sa.select(tournaments.c.data).where(tournaments.c.id == tournament_id)
    text = connection.execute(query).scalar() if tokens.is_id(tournament_id) else None
    if text is None:
        raise NotFound(msg("This tournament was not found. Check that its link is complete."))
    return str(text)


def read(text: str) -> Tournament:
    return msgspec.json.decode(text, type=Tournament)


def add(connection: sa.Connection, tournament: Tournament) -> None:
    connection.execute(tournaments.insert().values(id=tournament.id, **_values(tournament)))
    statements.publish(connection, [topics.LOBBY])


@contextmanager
def changing(connection: sa.Connection, tournament_id: str) -> Iterator[Tournament]:
    """The caller holds the club's lock."""
    tournament = read(text := text_of(connection, tournament_id))
    before = _in_brief(tournament)
    yield tournament
    if (values := _values(tournament))["data"] == text:
        return
    connection.execute(tournaments.update().where(tournaments.c.id == tournament_id).values(values))
    is_news = tournament.listed and before != _in_brief(tournament)
    statements.publish(connection, [topics.of_tournament(tournament_id), *[topics.LOBBY] * is_news])


def note_entry(connection: sa.Connection, tournament_id: str, player: str) -> None:
    connection.execute(entries.insert().values(tournament=tournament_id, player=player))


def forget_entry(connection: sa.Connection, tournament_id: str, player: str) -> None:
    connection.execute(entries.delete().filter_by(tournament=tournament_id, player=player))


def of_player(connection: sa.Connection, player: str, most: int | None = None) -> list[Tournament]:
    """Those that they organise or have entered: the unfinished first, then the latest to change."""
    entered = sa.select(entries.c.tournament).where(entries.c.player == player)
    organised = sa.select(tournaments.c.id).where(tournaments.c.organiser == player)
    return _latest(connection, tournaments.c.id.in_(sa.union(entered, organised)), most)


def shown_to(connection: sa.Connection, player: str | None) -> list[Tournament]:
    own = of_player(connection, player, _LISTED) if player else []
    found = {
        each.id: each for each in (*own, *_latest(connection, tournaments.c.listed == 1, _LISTED))
    }
    kept = (each for each in found.values() if each.status != "cancelled")
    return sorted(kept, key=lambda each: each.status not in UNFINISHED)


def count_unfinished(connection: sa.Connection, organiser: str) -> int:
    own = tournaments.c.organiser == organiser, tournaments.c.status.in_(UNFINISHED)
    return connection.execute(sa.select(sa.func.count()).where(*own)).scalar_one()


def waiting(connection: sa.Connection) -> list[tuple[str, float]]:
    """Those between rounds, with when the next begins."""
    query = sa.select(tournaments.c.id, tournaments.c.due).where(tournaments.c.due > -1)
    return [(row.id, row.due) for row in connection.execute(query)]


def tell_of(connection: sa.Connection, player: str) -> None:
    """Their name has changed."""
    statements.publish(
        connection, (topics.of_tournament(t.id) for t in of_player(connection, player))
    )


def clear(connection: sa.Connection, before: float) -> None:
    """Those that nobody has touched since then, unless they are over or a slow game goes on."""
    for each in _latest(
        connection, (tournaments.c.status != "over") & (tournaments.c.updated < before), None
    ):
        playing = [board.game for board in each.pairings() if board.game and board.points is None]
        if not statements.rows_of(connection, playing):
            connection.execute(entries.delete().where(entries.c.tournament == each.id))
            connection.execute(tournaments.delete().where(tournaments.c.id == each.id))


def _latest(
    connection: sa.Connection, wanted: sa.ColumnElement[bool], most: int | None
) -> list[Tournament]:
    order = tournaments.c.status.not_in(UNFINISHED), tournaments.c.updated.desc()
    query = sa.select(tournaments.c.data).where(wanted).order_by(*order)
    return list(map(read, connection.scalars(query.limit(most))))


def _in_brief(tournament: Tournament) -> tuple[str, int, int]:
    """What can change of it in the list."""
    return tournament.status, len(tournament.active), len(tournament.rounds)


def _values(tournament: Tournament) -> dict[str, object]:
    return {
        "organiser": tournament.organiser,
        "status": tournament.status,
        "listed": int(tournament.listed and tournament.status != "cancelled"),
        "due": tournament.due,
        "updated": time.time(),
        "data": msgspec.json.encode(tournament).decode(),
    }
