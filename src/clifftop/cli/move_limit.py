"""The flag of the commands that play bots."""

import math
from typing import Annotated

import typer


def _check(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter(f"It is a number of seconds above 0, not {seconds:g}.")
    return seconds


MoveLimit = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", callback=_check, help="A bot that takes longer forfeits."),
]
