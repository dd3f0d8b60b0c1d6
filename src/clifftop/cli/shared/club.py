"""The host's way into the club's players. It is safe while servers run."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from clifftop.cli.shared.output import say
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.text import quote

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from clifftop.server.club.models import Named

Player = Annotated[str, typer.Argument(help="Their id, or their name as the page shows it.")]


@contextmanager
def changing_club(db: str | None) -> Iterator["Connection"]:
    from clifftop.server.store import database, snapshots, statements

    url = database.read_url(db or database.default_url())
    snapshots.check(url)  # so that a mistyped one is not made
    with database.changing(url) as (connection, _):
        statements.lock_club(connection)
        say(msg("The database is {database}.", database=database.name_of(url)))
        yield connection


def player_called(connection: "Connection", wanted: str) -> "Named":
    from clifftop.server.club import players
    from clifftop.table.names import as_read

    alike = players.search(connection, wanted.rpartition(" (")[0] or wanted, None)
    titled = (each for each in alike if as_read(each["title"]) == as_read(wanted))
    found = list(players.find_all(connection, [wanted]).values()) or list(titled)
    if len(found) != 1:
        raise InvalidInput(
            msg(
                "No one player is called {name}. The command 'players' lists their ids.",
                name=quote(wanted),
            )
        )
    return found[0]
