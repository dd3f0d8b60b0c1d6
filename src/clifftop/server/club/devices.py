"""The devices from which players act. Each has a token of its own, stored only as a hash."""

import secrets
import time
from collections.abc import Iterable

import sqlalchemy as sa

from clifftop.core.messages import msg
from clifftop.server import limits
from clifftop.server.club import models, players, topics
from clifftop.server.store import schema, statements
from clifftop.server.store.schema import devices, links, outbox
from clifftop.table import names, tokens
from clifftop.table.access import Member
from clifftop.table.errors import Forbidden, NotFound

# A link is for a person to open on another device, or for a home-screen app to start from.
SHARED, FOR_AN_APP = "shared", "app"
LINK_SECONDS = {SHARED: 600, FOR_AN_APP: 30 * 24 * 3600}
SIGNED_OUT = msg("This device has been signed out.")

_WRONG_CODE = msg(
    "That code or link is wrong, already used or too old. Check it, or make a new one."
)
_LABEL_LENGTH = 60
_SEEN_EVERY = 3600  # seconds
_MEMBER = (
    sa.select(*players.NAMED, devices.c.id.label("device"))
    .join_from(devices, schema.players, devices.c.player == schema.players.c.id)
    .where(devices.c.token == sa.bindparam("token"))
)
_LIVING = sa.select(devices.c.id).where(devices.c.id.in_(sa.bindparam("ids", expanding=True)))


def member_with(connection: sa.Connection, token: str) -> Member | None:
    row = connection.execute(_MEMBER, {"token": tokens.hashed(token)}).first()
    return Member(row.id, players.named(row)["title"], row.device) if row else None


def living(connection: sa.Connection, ids: Iterable[str]) -> set[str]:
    return set(connection.execute(_LIVING, {"ids": list(ids)}).scalars())


def sign_up(connection: sa.Connection, request: models.NewPlayer) -> models.SignedUp:
    player, code = players.add(connection, request["name"])
    return {**_add(connection, player, request.get("device", "")), "recovery": code}


def sign_in(connection: sa.Connection, request: models.NewDevice) -> models.SignedIn:
    code = tokens.checked(request["code"].strip())
    player = _used_link(connection, code) or players.recovered(connection, code)
    if player is None:
        raise Forbidden(_WRONG_CODE)
    return _add(connection, player, request.get("device", ""))


def owner_of_link(connection: sa.Connection, code: str) -> models.Named:
    player = _linked_player(connection, tokens.checked(code))
    if player is None:
        raise Forbidden(_WRONG_CODE)
    return players.named(players.find(connection, player))


def link_of(connection: sa.Connection, device: str, token: str, purpose: str) -> str | None:
    """The device's link, while half of its time is left."""
    fresh = links.c.expires > time.time() + LINK_SECONDS[purpose] / 2
    query = sa.select(links.c.salt).where(links.c.device == device, links.c.purpose == purpose)
    salt = connection.execute(query.where(fresh)).scalar()
    return salt and tokens.derived("link", token, salt)


def add_link(connection: sa.Connection, device: str, token: str, purpose: str) -> str:
    """It takes the place of the device's last."""
    salt = secrets.token_hex(12)
    code, expires = tokens.derived("link", token, salt), time.time() + LINK_SECONDS[purpose]
    connection.execute(links.delete().where(links.c.device == device, links.c.purpose == purpose))
    connection.execute(
        links.insert().values(
            device=device, purpose=purpose, code=tokens.hashed(code), salt=salt, expires=expires
        )
    )
    return code


def listed(connection: sa.Connection, member: Member) -> list[models.Device]:
    query = devices.select().where(devices.c.player == member.id).order_by(devices.c.created)
    return [
        {
            "id": row.id,
            "label": row.label,
            "created": row.created,
            "seen": row.seen,
            "notified": row.push is not None,
            "current": row.id == member.device,
        }
        for row in connection.execute(query)
    ]


def is_long_unseen(connection: sa.Connection, device: str) -> bool:
    seen = connection.execute(sa.select(devices.c.seen).where(devices.c.id == device)).scalar()
    return seen is not None and seen < time.time() - _SEEN_EVERY


def note_seen(connection: sa.Connection, device: str) -> None:
    connection.execute(devices.update().where(devices.c.id == device).values(seen=time.time()))


def revoke(connection: sa.Connection, player: str, device: str) -> None:
    if device not in of_player(connection, player):
        raise NotFound(msg("That device is not on your account."))
    connection.execute(devices.delete().where(devices.c.id == device))
    for table in (links, outbox):
        connection.execute(table.delete().where(table.c.device == device))
    statements.publish(connection, [topics.REVOKED])


def of_player(connection: sa.Connection, player: str) -> list[str]:
    """The one that was seen last comes first."""
    query = sa.select(devices.c.id).where(devices.c.player == player)
    return list(connection.execute(query.order_by(devices.c.seen.desc())).scalars())


def _add(connection: sa.Connection, player: str, label: str) -> models.SignedIn:
    """The longest unseen makes room, so that a player is never locked out."""
    for device in of_player(connection, player)[limits.DEVICES_PER_PLAYER - 1 :]:
        revoke(connection, player, device)
    rng, now = secrets.SystemRandom(), time.time()
    token = tokens.new_player_token(rng)
    connection.execute(
        devices.insert().values(
            id=tokens.new_id(rng),
            player=player,
            token=tokens.hashed(token),
            label=names.read_name(label, _LABEL_LENGTH) or "",
            created=now,
            seen=now,
        )
    )
    return {**players.named(players.find(connection, player)), "token": token}


def _linked_player(connection: sa.Connection, code: str) -> str | None:
    is_good = links.c.code == tokens.hashed(code), links.c.expires > time.time()
    query = sa.select(devices.c.player).join_from(links, devices, links.c.device == devices.c.id)
    return connection.execute(query.where(*is_good)).scalar()


def _used_link(connection: sa.Connection, code: str) -> str | None:
    """Whose it was."""
    player = _linked_player(connection, code)
    connection.execute(links.delete().where(links.c.code == tokens.hashed(code)))
    return player
