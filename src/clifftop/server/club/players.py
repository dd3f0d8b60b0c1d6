"""Players and their names."""

import re
import secrets
import time
from collections.abc import Iterable
from itertools import count

import sqlalchemy as sa

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.server.club.models import Named
from clifftop.server.store.schema import players
from clifftop.server.store.statements import AnyRow
from clifftop.table import names, tokens
from clifftop.table.errors import NotFound

NAMED = (players.c.id, players.c.name, players.c.copy)

_FOUND_AT_ONCE = 20
_LONGEST_TITLE = names.MAX_LENGTH + len(" (123456789)")
_NUMBERED = re.compile(r"(.+) \(([0-9]{1,9})\)")
# Crockford's base 32, which leaves out the letters that are misread.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OILU", "011V")
_GROUPS, _GROUP_LENGTH = 5, 4


class NoSuchPlayer(NotFound):
    def __init__(self) -> None:
        super().__init__(msg("There is no such player."))


def named(row: AnyRow) -> Named:
    """From a row that has the columns `NAMED`."""
    return {"id": row.id, "name": row.name, "title": _title(row.name, row.copy)}


def find(connection: sa.Connection, player: str) -> AnyRow:
    query = players.select().where(players.c.id == player)
    row = connection.execute(query).first() if tokens.is_id(player) else None
    if row is None:
        raise NoSuchPlayer
    return row


def find_all(connection: sa.Connection, ids: Iterable[str]) -> dict[str, Named]:
    found = connection.execute(sa.select(*NAMED).where(players.c.id.in_(set(ids))))
    return {row.id: named(row) for row in found}


def search(connection: sa.Connection, start: str, most: int | None = _FOUND_AT_ONCE) -> list[Named]:
    """Those whose names begin so, in any case, and the one who has that whole title."""
    key = names.as_read(names.read_name(start, _LONGEST_TITLE) or "")
    begins = (players.c.key >= key) & (players.c.key < f"{key}\U0010ffff")
    query = sa.select(*NAMED).where(begins | _has_title(key) if _NUMBERED.match(key) else begins)
    return list(map(named, connection.execute(query.order_by("key", "copy").limit(most))))


def add(connection: sa.Connection, name: str) -> tuple[str, str]:
    """Returns their id and their recovery code."""
    player, code = tokens.new_id(secrets.SystemRandom()), _new_code()
    values = {"id": player, "recovery": hashed_code(code), "created": time.time()}
    connection.execute(players.insert().values(values | _naming(connection, name, player)))
    return player, code


def set_name(connection: sa.Connection, player: str, name: str) -> None:
    values = _naming(connection, name, player)
    connection.execute(players.update().where(players.c.id == player).values(values))


def renew_recovery(connection: sa.Connection, player: str) -> str:
    code = _new_code()
    update = players.update().where(players.c.id == player)
    connection.execute(update.values(recovery=hashed_code(code)))
    return code


def recovered(connection: sa.Connection, code: str) -> str | None:
    query = sa.select(players.c.id).where(players.c.recovery == hashed_code(code))
    return connection.execute(query).scalar()


def hashed_code(typed: str) -> str:
    """Case, spaces, dashes and an O for a 0 make no difference."""
    letters = "".join(filter(str.isalnum, names.as_read(typed)))
    return tokens.derived("recovery", letters.upper().translate(_AS_MEANT))


def _new_code() -> str:
    groups = ([secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)] for _ in range(_GROUPS))
    return "-".join(map("".join, groups))


def _naming(connection: sa.Connection, given: str, player: str) -> dict[str, object]:
    name = names.read_name(given) or ""
    if not (key := names.as_read(name)):
        raise InvalidInput(msg("The name cannot be empty."))
    own = sa.select(players.c.copy).where(players.c.key == key, players.c.id == player)
    return {"name": name, "key": key, "copy": connection.scalar(own) or _next_copy(connection, key)}


def _next_copy(connection: sa.Connection, key: str) -> int:
    """The second Sam must not read like somebody who calls themselves "Sam (2)"."""
    last = connection.scalar(sa.select(sa.func.max(players.c.copy)).where(players.c.key == key))
    return next(
        copy
        for copy in count((last or 0) + 1)
        if not connection.scalar(sa.select(players.c.id).where(_has_title(_title(key, copy))))
    )


def _title(name: str, copy: int) -> str:
    return name if copy == 1 else f"{name} ({copy})"


def _has_title(title: str) -> sa.ColumnElement[bool]:
    bearers = (players.c.key == title) & (players.c.copy == 1)
    if numbered := _NUMBERED.fullmatch(title):
        bearers |= (players.c.key == numbered[1]) & (players.c.copy == int(numbered[2]))
    return bearers
