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
def opened_club(db: str | None) -> Iterator["Connection"]:
    """One transaction. The servers' changes wait for it, so nothing is printed inside it."""
    from clifftop.server.store import database, schema, snapshots, statements, versions
    from clifftop.server.store.connections import opened

    url = database.read_url(db or database.default_url())
    name = database.name_of(url)
    snapshots.check(url)  # so that a mistyped one is not made
    with database.explained(url), opened(url) as connection:
        # Upgrading it here could pull it from under a server of the older release.
        if versions.read_version(connection, name) != schema.VERSION:
            raise InvalidInput(
                msg(
                    "The database {name} is from an older release. Start the server on it once"
                    " to upgrade it.",
                    name=name,
                )
            )
    say(msg("The database is {database}.", database=name), as_error=True)
    with database.changing(url) as (connection, _):
        statements.lock_club(connection)
        yield connection


def player_called(connection: "Connection", wanted: str) -> "Named":
    """A name that several share means none of them, as the host may have any in mind."""
    from clifftop.server.club import players
    from clifftop.table import names, tokens

    if tokens.is_id(wanted) and (known := players.find_all(connection, [wanted])):
        return known[wanted]
    key = names.as_read(" ".join(wanted.split()))
    found = [
        each
        for each in players.search(connection, "", None)
        if key in (names.as_read(each["name"]), names.as_read(each["title"]))
    ]
    if not found:
        raise InvalidInput(
            msg(
                "There is no player {name}. The command “players” lists them all.",
                name=quote(wanted),
            )
        )
    if len(found) > 1:
        raise InvalidInput(
            msg(
                "Several players are called {name}. Give the id that the command “players” lists.",
                name=quote(wanted),
            )
        )
    return found[0]
