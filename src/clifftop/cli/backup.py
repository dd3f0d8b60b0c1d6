from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.arguments import Database
from clifftop.cli.progress import working


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], db: Database = None) -> None:
    """Copy every game into a SQLite file. It is safe while the server runs."""
    from clifftop.server.store import copying, database

    source = database.read_url(db or database.default_url())
    with working("Copying."):
        count = copying.back_up(source, file.absolute())
    print(f"Copied {count:,} games from {database.name_of(source)} to a new file, {file}.")
