from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import Database
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import working
from clifftop.core.messages import msg, plural


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], db: Database = None) -> None:
    """Put a backup's games in place of the database's, which are kept. Stop the server first."""
    from clifftop.server.store import database, restoring

    target = database.read_url(db or database.default_url())
    with working(msg("Restoring.")):
        count, is_new, replaced = restoring.restore(database.url_of(file), target)
    say(
        plural(
            "Restored {count:,} game from {file} to {database}.",
            "Restored {count:,} games from {file} to {database}.",
            count,
            file=file,
            database=database.describe(target, is_new),
        )
    )
    if replaced:
        say(msg("What it held before is kept in {file}.", file=replaced))
