from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.arguments import Database
from clifftop.cli.progress import working


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], db: Database = None) -> None:
    """Put a backup's games in place of the database's, which are kept. Stop the server first."""
    from clifftop.server.store import database, restoring

    target = database.read_url(db or database.default_url())
    with working("Restoring."):
        count, is_new, replaced = restoring.restore(database.url_of(file), target)
    print(f"Restored {count:,} games from {file} to {database.describe(target, is_new)}.")
    if replaced:
        print(f"What it held before is kept in {replaced}.")
