"""A player's games, and their scores against others. Each query reads one page of an index."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import cast

import sqlalchemy as sa

from clifftop.server.club import lobby, models, players, ratings
from clifftop.server.club.ledger import CHALLENGED
from clifftop.server.store import schema
from clifftop.server.store.rows import read_data
from clifftop.server.store.schema import games, rivalries, sittings
from clifftop.server.store.statements import AnyRow
from clifftop.table.models import Status

_OWN_PAGE, _HISTORY_PAGE = 50, 20
_UNFINISHED, _FINISHED = 200, 10  # that a player's devices are told of
_RIVALS = 10


def own_games(connection: sa.Connection, player: str, first: int) -> models.OwnGames:
    rows, following = _page(connection, player, sittings.c.status != CHALLENGED, first, _OWN_PAGE)
    listed: list[models.OwnGame] = []
    for row in rows:
        data = read_data(row.data)
        status = "over" if data.summary["result"] else cast(Status, data.status)
        your_turn = data.summary["to_move"] in data.setup.seats_of(None, player)
        listed.append({"id": row.game, "game": row.kind, "status": status, "your_turn": your_turn})
    return {"games": listed, "next": following}


def news(
    connection: sa.Connection, player: str, translations: NullTranslations
) -> models.PlayerNews:
    query = sa.select(sittings.c.game).where(sittings.c.player == player)
    query = query.order_by(sittings.c.created.desc())
    wanted = {"playing": _UNFINISHED, "waiting": _UNFINISHED, "over": _FINISHED}
    ids = [
        game_id
        for status, count in wanted.items()
        for game_id in connection.scalars(query.where(sittings.c.status == status).limit(count))
    ]
    return {"games": ids, "challenges": lobby.challenges(connection, player, translations)}


def past_games(
    connection: sa.Connection, player: str, first: int, is_own: bool, translations: NullTranslations
) -> models.History:
    """Others see only those that were rated, listed or in a tournament."""
    shown = sittings.c.status == "over" if is_own else sittings.c.public == 1
    rows, following = _page(connection, player, shown, first, _HISTORY_PAGE)
    listed: list[models.PastGame] = []
    for row in rows:
        data = read_data(row.data)
        listed.append(
            {
                "id": row.game,
                "game": row.kind,
                "ended": row.updated,
                "names": data.setup.names_in(translations),
                "you": data.setup.seats_of(None, player),
                "result": data.summary["result"],
                "gain": None if row.gain is None else round(row.gain),
            }
        )
    return {"games": listed, "next": following}


def rivals(
    connection: sa.Connection, player: str, most: int | None = _RIVALS
) -> list[models.Rivalry]:
    """Those whom they have met most often."""
    query = (
        sa.select(*players.NAMED, rivalries)
        .join_from(rivalries, schema.players, rivalries.c.rival == schema.players.c.id)
        .where(rivalries.c.player == player)
        .order_by((rivalries.c.wins + rivalries.c.draws + rivalries.c.losses).desc(), "rival")
    )
    return [
        {**players.named(row), "wins": row.wins, "draws": row.draws, "losses": row.losses}
        for row in connection.execute(query.limit(most))
    ]


def profile(
    connection: sa.Connection, player: str, is_own: bool, translations: NullTranslations
) -> models.Profile:
    rated = ratings.rated_player(connection, player)
    return {
        **rated,
        "created": players.find(connection, player).created,
        "plots": {kind: ratings.plot(connection, player, kind) for kind in rated["ratings"]},
        "rivals": rivals(connection, player),
        "history": past_games(connection, player, 0, is_own, translations),
    }


def _page(
    connection: sa.Connection, player: str, shown: sa.ColumnElement[bool], first: int, size: int
) -> tuple[Sequence[AnyRow], int | None]:
    """Newest first, and where the next page begins."""
    query = (
        sa.select(sittings.c.game, sittings.c.kind, sittings.c.gain, games.c.data, games.c.updated)
        .join_from(sittings, games, sittings.c.game == games.c.id)
        .where(sittings.c.player == player, shown)
        .order_by(sittings.c.created.desc())
    )
    rows = connection.execute(query.offset(first).limit(size + 1)).all()
    return rows[:size], first + size if len(rows) > size else None
