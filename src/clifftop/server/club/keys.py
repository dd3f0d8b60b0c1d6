"""The server's own secrets. Each is made when it is first needed, and never changes."""

import secrets
from collections.abc import Callable

import sqlalchemy as sa

from clifftop.server.store.schema import server_keys

DOOR, PUSH = "door", "push"


def find(connection: sa.Connection, name: str) -> str | None:
    query = sa.select(server_keys.c.secret).where(server_keys.c.name == name)
    return connection.execute(query).scalar()


def obtain(
    connection: sa.Connection, name: str, make: Callable[[], str] = secrets.token_hex
) -> str:
    if (secret := find(connection, name)) is None:
        connection.execute(server_keys.insert().values(name=name, secret=(secret := make())))
    return secret
