from clifftop.cli.shared.arguments import Database
from clifftop.cli.shared.club import Player, opened_club, player_called
from clifftop.cli.shared.output import say
from clifftop.core.messages import msg


def remove(player: Player, db: Database = None) -> None:
    """Delete a player for good. They give up their running games."""
    from clifftop.server.club import accounts

    with opened_club(db) as connection:
        found = player_called(connection, player)
        accounts.remove(connection, found["id"])
    say(msg("{player} has been removed.", player=found["title"]))
