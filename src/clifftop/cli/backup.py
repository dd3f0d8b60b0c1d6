from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.arguments import Database
from clifftop.cli.progress import working


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], db: Database = None) -> None:
    """Copy every game into a SQLite file. It is safe while the server runs."""
    from clifftop.server.store import copying, database

    with working("Copying."):
        count = copying.back_up(database.read_url(db or database.default_url()), file.absolute())
    print(f"Copied {count:,} games to {file}.")
