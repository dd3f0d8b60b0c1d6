from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import GameName, GameOptions, MoveLimit, read_pairs
from clifftop.core.chance import check_seed, fresh_seed
from clifftop.games import find


def play(
    game: GameName,
    seats: Annotated[
        list[str] | None,
        typer.Argument(help="Each human, or a player as in a match. You against easy by default."),
    ] = None,
    options: GameOptions = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a deal.")] = None,
    save: Annotated[Path | None, typer.Option(help="Keep the record in this file.")] = None,
    move_limit: MoveLimit = None,
) -> None:
    """Play in the terminal."""
    from clifftop.arena.players import read_player
    from clifftop.cli.shared.terminal import TerminalGame

    found, given = find(game), read_pairs(options)
    if not seats:
        seats = ["human", *["easy"] * (found.new(given).players - 1)]
    seats = ["human", *seats] if len(seats) == 1 and seats != ["human"] else seats
    players = [None if seat == "human" else read_player(found, seat) for seat in seats]
    chosen = found.read_options(given, len(seats))
    seed = fresh_seed() if seed is None else check_seed(seed)
    TerminalGame(found, chosen, seed, players, save, move_limit).run()
