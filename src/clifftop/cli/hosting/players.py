from typing import Annotated

import typer

from clifftop.cli.shared.arguments import Database
from clifftop.cli.shared.club import opened_club
from clifftop.cli.shared.output import say
from clifftop.core.messages import plural


def players(
    name: Annotated[str, typer.Argument(help="How their names begin.")] = "", db: Database = None
) -> None:
    """List the club's players, with their ids."""
    from clifftop.server.club.players import search

    with opened_club(db) as connection:
        found = search(connection, name, None)
    for player in found:
        print(player["id"], player["title"])
    say(plural("{count:,} player", "{count:,} players", len(found)), as_error=True)
