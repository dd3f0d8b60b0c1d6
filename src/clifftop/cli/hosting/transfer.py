from typing import Annotated

import typer

from clifftop.cli.shared.arguments import Database
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import working
from clifftop.core.messages import msg, plural


def transfer(
    to: Annotated[str, typer.Argument(help="The URL of a database with no games.")],
    db: Database = None,
) -> None:
    """Copy every game to another database, such as from SQLite to PostgreSQL."""
    from clifftop.server.store import copying, database

    source, target = database.read_url(db or database.default_url()), database.read_url(to)
    with working(msg("Copying.")):
        count, is_new = copying.copy_games(source, target)
    old, new = database.name_of(source), database.describe(target, is_new)
    say(
        plural(
            "Copied {count:,} game from {old} to {new}.",
            "Copied {count:,} games from {old} to {new}.",
            count,
            old=old,
            new=new,
        )
    )
