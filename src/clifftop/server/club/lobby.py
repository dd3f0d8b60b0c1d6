"""The games that anybody can join or watch, and the challenges that wait for a player."""

import time
from gettext import NullTranslations
from typing import Any, cast

import msgspec
import sqlalchemy as sa

from clifftop.server.club import models, players, ratings
from clifftop.server.club.ledger import CHALLENGED
from clifftop.server.store.rows import read_data
from clifftop.server.store.schema import games, listings, sittings
from clifftop.table import views
from clifftop.table.clock import Clock
from clifftop.table.models import TimeControl

_OPEN, _RUNNING, _CHALLENGES = 200, 20, 20  # the newest so many are shown
_RATINGS_LAG = 5  # seconds


def _newest(status: str, count: int, *columns: sa.ColumnElement[Any]) -> sa.Select[Any, Any]:
    query = sa.select(*columns).join_from(listings, games, listings.c.game == games.c.id)
    return query.where(listings.c.status == status).order_by(listings.c.since.desc()).limit(count)


_WAITING = _newest("waiting", _OPEN, games.c.id, games.c.data)
_PLAYING = _newest("playing", _RUNNING, games.c.id, games.c.data)
_SHOWN = _newest("waiting", _OPEN, listings.c.since, games.c.revision).subquery().c
# It changes when a waiting game comes, goes or changes.
_STAMP = sa.select(
    sa.func.count(),
    sa.func.sum(_SHOWN.revision),
    sa.func.min(_SHOWN.since),
    sa.func.max(_SHOWN.since),
)


class Lobby:
    """Everybody in the lobby reads it after each change, so the long list is encoded once."""

    def __init__(self) -> None:
        self._kept: dict[NullTranslations, tuple[object, msgspec.Raw]] = {}

    def read(self, connection: sa.Connection, translations: NullTranslations) -> models.Lobby:
        stamp = *connection.execute(_STAMP).one(), time.monotonic() // _RATINGS_LAG
        kept = self._kept.get(translations)
        if kept is None or kept[0] != stamp:
            encoded = msgspec.json.encode(_listed(connection, _WAITING, translations))
            kept = self._kept[translations] = stamp, msgspec.Raw(encoded)
        waiting = cast(list[models.ListedGame], kept[1])
        return {"games": waiting, "running": _listed(connection, _PLAYING, translations)}


def challenges(
    connection: sa.Connection, player: str, translations: NullTranslations
) -> list[models.ListedGame]:
    query = (
        sa.select(games.c.id, games.c.data)
        .join_from(sittings, games, sittings.c.game == games.c.id)
        .where(sittings.c.player == player, sittings.c.status == CHALLENGED)
        .order_by(sittings.c.created.desc())
    )
    return _listed(connection, query.limit(_CHALLENGES), translations)


def time_control(clock: Clock | None) -> TimeControl | None:
    if clock is None:
        return None
    return (
        {"days": clock.days}
        if clock.days
        else {"minutes": clock.minutes, "increment": clock.increment}
    )


def _listed(
    connection: sa.Connection, query: sa.Select[str, str], translations: NullTranslations
) -> list[models.ListedGame]:
    found = [(id_, read_data(data)) for id_, data in connection.execute(query)]
    if not found:
        return []
    seated = {seat.player for _, data in found for seat in data.setup.seats if seat.player}
    known = ratings.of_players(connection, seated)
    # Strangers choose by these, so a second Sam must not pass for the first.
    titles = {id_: each["title"] for id_, each in players.find_all(connection, seated).items()}
    return [
        {
            "id": game_id,
            "game": data.setup.game,
            "options": views.options_of(data.setup),
            "clock": time_control(data.setup.clock),
            "rated": data.setup.rated,
            "seats": [
                {
                    "kind": seat.kind,
                    "name": None if seat.is_open else titles.get(seat.player or "", name),
                    "player": seat.player,
                    "rating": known.get((seat.player or "", data.setup.game)),
                }
                for seat, name in zip(
                    data.setup.seats, data.setup.names_in(translations), strict=True
                )
            ],
            "moves": data.summary["moves"],
        }
        for game_id, data in found
    ]
