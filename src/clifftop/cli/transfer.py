from typing import Annotated

import typer

from clifftop.cli.arguments import Database
from clifftop.cli.progress import working


def transfer(
    to: Annotated[str, typer.Argument(help="The URL of a database with no games.")],
    db: Database = None,
) -> None:
    """Copy every game to another database, such as from SQLite to PostgreSQL."""
    from clifftop.server.store import copying, database

    source, target = database.read_url(db or database.default_url()), database.read_url(to)
    with working("Copying."):
        count, is_new = copying.copy_games(source, target)
    old, new = database.name_of(source), database.describe(target, is_new)
    print(f"Copied {count:,} games from {old} to {new}.")
