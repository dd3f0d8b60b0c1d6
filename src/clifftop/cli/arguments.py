"""Arguments that several commands share."""

from typing import Annotated

import typer

from clifftop.core.bots import MAX_THREADS
from clifftop.core.errors import InvalidInput
from clifftop.core.text import listing, quote
from clifftop.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{listing(GAMES)}.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="Sets a game option; repeatable."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Threads = Annotated[int, typer.Option(min=1, max=MAX_THREADS, help="For Spires’ search.")]
WorkerCount = Annotated[
    int | None, typer.Option("--workers", min=1, max=256, help="Processes; one a core by default.")
]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="CLIFFTOP_DB",
        metavar="URL",
        help="sqlite:///FILE or postgresql://…; a file in your data folder by default.",
    ),
]
Variant = Annotated[str, typer.Option(help="Which network: base or talents.")]


def read_pairs(pairs: list[str] | None) -> dict[str, object]:
    given: dict[str, object] = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise InvalidInput(f"Write an option as key=value, not {quote(pair)}.")
        given[key.strip().lower()] = value
    return given
