"""Arguments that several commands share."""

import math
from pathlib import Path
from typing import Annotated

import typer

from clifftop.core.bots import MAX_THREADS
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, one_of
from clifftop.core.text import quote
from clifftop.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{one_of(GAMES)}.")]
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
Variant = Annotated[
    str, typer.Option(help="Which of the game’s networks: for Spires, base or talents.")
]


def _check_move_limit(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise InvalidInput(
            msg("--move-limit is a number of seconds above 0, not {value:g}.", value=seconds)
        )
    return seconds


MoveLimit = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS", callback=_check_move_limit, help="A bot that takes longer forfeits."
    ),
]
MemoryLimit = Annotated[
    int | None, typer.Option(min=50, metavar="MB", help="A bot that uses more forfeits.")
]
# Those limits, for the commands that have them unasked.
MOVE_SECONDS, MEGABYTES = 10, 1024

Seed = Annotated[int | None, typer.Option(help="Repeats the games. Random by default.")]
ThinkingTime = Annotated[int | None, typer.Option(help="Time a move for Hard and engines: 500.")]
Opening = Annotated[
    int | None,
    typer.Option(min=0, help="Varied moves that start each round: 0, or 4 with an engine."),
]
Out = Annotated[Path | None, typer.Option(help="A folder for records. Resumes from it.")]


def read_pairs(pairs: list[str] | None) -> dict[str, object]:
    given: dict[str, object] = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise InvalidInput(msg("Write an option as key=value, not {text}.", text=quote(pair)))
        given[key.strip().lower()] = value
    return given
