from typing import Annotated

import typer

from clifftop.cli.shared.arguments import Database
from clifftop.cli.shared.club import Player, opened_club, player_called
from clifftop.cli.shared.output import say
from clifftop.core.messages import msg


def rename(
    player: Player, name: Annotated[str, typer.Argument(help="The new name.")], db: Database = None
) -> None:
    """Give a player another name, in all their games too."""
    from clifftop.server.club import accounts

    with opened_club(db) as connection:
        old = player_called(connection, player)
        new = accounts.rename(connection, old["id"], name)
    say(msg("{old} is now called {new}.", old=old["title"], new=new["title"]))
