"""Ratings, by OpenSkill's Plackett–Luce model, which rates a table of any size."""

import time
from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from clifftop.server.club import models, players
from clifftop.server.store import schema
from clifftop.server.store.schema import ratings, sittings
from clifftop.server.store.statements import AnyRow

START = 1500
SURE_AFTER = 10  # games

_LEADERS = 50
_PLOTTED = 200


def rate(
    connection: sa.Connection, game_id: str, kind: str, seated: Sequence[str], ranks: Sequence[int]
) -> None:
    """The lowest rank is the best, and equal ranks tie."""
    from openskill.models import PlackettLuce

    # The library's own proportions, on a scale that players know from chess.
    model = PlackettLuce(mu=START, sigma=350, beta=175, tau=3.5)
    query = ratings.select().where(ratings.c.kind == kind, ratings.c.player.in_(seated))
    known = {row.player: row for row in connection.execute(query)}
    before = [
        model.rating(known[player].mu, known[player].sigma) if player in known else model.rating()
        for player in seated
    ]
    old = [each.mu for each in before]
    after = model.rate([[each] for each in before], ranks=list(map(float, ranks)))
    for player, mu, (new,) in zip(seated, old, after, strict=True):
        games = known[player].games + 1 if player in known else 1
        values = {
            "mu": new.mu,
            "sigma": new.sigma,
            "games": games,
            "sure": int(games >= SURE_AFTER),
        }
        if player in known:
            own = ratings.c.player == player, ratings.c.kind == kind
            connection.execute(ratings.update().where(*own).values(values))
        else:
            connection.execute(ratings.insert().values(player=player, kind=kind, **values))
        connection.execute(
            sittings.update()
            .where(sittings.c.game == game_id, sittings.c.player == player)
            .values(rated=time.time(), rating=new.mu, gain=round(new.mu) - round(mu))
        )


def of_players(
    connection: sa.Connection, ids: Iterable[str]
) -> dict[tuple[str, str], models.Rating]:
    """By player and game."""
    found = connection.execute(ratings.select().where(ratings.c.player.in_(set(ids))))
    return {(row.player, row.kind): _shown(row) for row in found}


def rated_player(connection: sa.Connection, player: str) -> models.RatedPlayer:
    named, own = players.named(players.find(connection, player)), of_players(connection, [player])
    return {**named, "ratings": {kind: rating for (_, kind), rating in own.items()}}


def leaders(connection: sa.Connection, kind: str) -> list[models.Leader]:
    """Those whose rating is still unsure come after the rest."""
    query = (
        sa.select(*players.NAMED, ratings)
        .join_from(ratings, schema.players, ratings.c.player == schema.players.c.id)
        .where(ratings.c.kind == kind)
        .order_by(ratings.c.sure.desc(), ratings.c.mu.desc())
        .limit(_LEADERS)
    )
    return [{**players.named(row), **_shown(row)} for row in connection.execute(query)]


def plot(connection: sa.Connection, player: str, kind: str) -> list[tuple[float, int]]:
    query = (
        sa.select(sittings.c.rated, sittings.c.rating, sittings.c.gain, sittings.c.created)
        .where(sittings.c.player == player, sittings.c.kind == kind, sittings.c.rated.is_not(None))
        .order_by(sittings.c.rated.desc())
        .limit(_PLOTTED)
    )
    rows = connection.execute(query).all()[::-1]
    before = [(row.created, round(row.rating) - round(row.gain)) for row in rows[:1]]
    return before + [(row.rated, round(row.rating)) for row in rows]


def changes_by(connection: sa.Connection, game_id: str) -> list[models.RatingChange]:
    query = sittings.select().where(sittings.c.game == game_id, sittings.c.rated.is_not(None))
    return [
        {"player": row.player, "rating": round(row.rating), "gain": round(row.gain)}
        for row in connection.execute(query)
    ]


def _shown(row: AnyRow) -> models.Rating:
    return {"rating": round(row.mu), "games": row.games, "unsure": not row.sure}
