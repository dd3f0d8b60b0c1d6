"""Arguments that several commands share."""

from typing import Annotated

import typer

from clifftop.core.errors import InvalidInput
from clifftop.core.text import listing, quote
from clifftop.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{listing(GAMES)}.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="Sets a game option; repeatable."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_pairs(pairs: list[str] | None) -> dict[str, object]:
    given: dict[str, object] = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise InvalidInput(f"Write an option as key=value, not {quote(pair)}.")
        given[key.strip().lower()] = value
    return given
