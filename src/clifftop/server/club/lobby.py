"""The games that anybody can join or watch, and the challenges that wait for a player."""

from gettext import NullTranslations

import sqlalchemy as sa

from clifftop.server.club import models, players, ratings
from clifftop.server.club.ledger import CHALLENGED
from clifftop.server.store.rows import read_data
from clifftop.server.store.schema import games, listings, sittings
from clifftop.table import views
from clifftop.table.clock import Clock
from clifftop.table.models import TimeControl

_OPEN, _RUNNING, _CHALLENGES = 200, 20, 20  # the newest so many are shown


def read(connection: sa.Connection, translations: NullTranslations) -> models.Lobby:
    def newest(status: str, count: int) -> list[models.ListedGame]:
        query = (
            sa.select(games.c.id, games.c.data)
            .join_from(listings, games, listings.c.game == games.c.id)
            .where(listings.c.status == status)
            .order_by(listings.c.since.desc())
        )
        return _listed(connection, query.limit(count), translations)

    return {"games": newest("waiting", _OPEN), "running": newest("playing", _RUNNING)}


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
