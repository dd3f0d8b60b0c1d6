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
        count = copying.copy_games(source, target)
    print(f"Copied {count:,} games to {database.name_of(target)}.")
