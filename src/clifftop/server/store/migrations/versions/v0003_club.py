"""Adds the club: players, their devices and games, ratings, the lobby, tournaments and an outbox.

No game changes. Those that exist are guests' games, until a player claims a seat in one.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Double, Integer, Text

revision = "0003"
down_revision = "0002"


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, Text, primary_key=True)


def _needed(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    _add_players()
    _add_results()
    _add_events()


def _add_players() -> None:
    op.create_table(
        "players",
        _key("id"),
        *_needed(Text, "name"),
        *_needed(Text().with_variant(Text(collation="C"), "postgresql"), "key"),
        *_needed(Integer, "copy"),
        *_needed(Text, "recovery"),
        *_needed(Double, "created"),
        sa.Index("players_key", "key", "copy", unique=True),
        sa.Index("players_recovery", "recovery", unique=True),
    )
    op.create_table(
        "devices",
        _key("id"),
        *_needed(Text, "player", "token", "label"),
        *_needed(Double, "created", "seen"),
        sa.Column("push", Text),
        sa.Index("devices_player", "player"),
        sa.Index("devices_token", "token", unique=True),
    )
    op.create_table(
        "links",
        _key("device"),
        _key("purpose"),
        *_needed(Text, "code", "salt"),
        *_needed(Double, "expires"),
        sa.Index("links_code", "code", unique=True),
    )


def _add_results() -> None:
    op.create_table(
        "sittings",
        _key("game"),
        _key("player"),
        *_needed(Text, "kind", "status"),
        *_needed(Integer, "public"),
        *_needed(Double, "created"),
        *(sa.Column(name, Double) for name in ("rated", "rating", "gain")),
        sa.Index("sittings_created", "player", "created"),
        sa.Index("sittings_status", "player", "status", "created"),
        sa.Index("sittings_public", "player", "public", "created"),
        sa.Index("sittings_rated", "player", "kind", "rated"),
    )
    op.create_table(
        "ratings",
        _key("player"),
        _key("kind"),
        *_needed(Double, "mu", "sigma"),
        *_needed(Integer, "games", "sure"),
        sa.Index("ratings_order", "kind", "sure", "mu"),
    )
    op.create_table(
        "rivalries", _key("player"), _key("rival"), *_needed(Integer, "wins", "draws", "losses")
    )


def _add_events() -> None:
    op.create_table(
        "listings",
        _key("game"),
        *_needed(Text, "status"),
        *_needed(Double, "since"),
        sa.Index("listings_status", "status", "since"),
    )
    op.create_table(
        "outbox",
        _key("device"),
        _key("game"),
        *_needed(Text, "occasion"),
        *_needed(Double, "created", "due"),
        *_needed(Integer, "tries"),
        sa.Index("outbox_due", "due"),
    )
    op.create_table(
        "tournaments",
        _key("id"),
        *_needed(Text, "organiser", "status"),
        *_needed(Integer, "listed"),
        sa.Column("due", Double),
        *_needed(Double, "updated"),
        *_needed(Text, "data"),
        sa.Index("tournaments_organiser", "organiser"),
        sa.Index("tournaments_listed", "listed", "updated"),
        sa.Index("tournaments_due", "due"),
    )
    op.create_table("entries", _key("player"), _key("tournament"))
    op.create_table("server_keys", _key("name"), *_needed(Text, "secret"))
