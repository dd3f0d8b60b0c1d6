from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import Database
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import working
from clifftop.core.messages import msg, plural


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], db: Database = None) -> None:
    """Copy every game into a SQLite file. It is safe while the server runs."""
    from clifftop.server.store import copying, database

    source = database.read_url(db or database.default_url())
    with working(msg("Copying.")):
        count = copying.back_up(source, file.absolute())
    say(
        plural(
            "Copied {count:,} game from {database} to a new file, {file}.",
            "Copied {count:,} games from {database} to a new file, {file}.",
            count,
            database=database.name_of(source),
            file=file,
        )
    )
