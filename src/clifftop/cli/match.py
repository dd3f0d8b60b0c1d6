import secrets
from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import (
    AsJson,
    Cluster,
    GameName,
    GameOptions,
    MoveLimit,
    WorkerCount,
    read_pairs,
)
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.games import find

_OPENING_FOR_ENGINES = 4


def match(
    game: GameName,
    players: Annotated[
        list[str],
        typer.Argument(help="Each a level, hard:ms=100, mybot.py:Class or cmd:COMMAND."),
    ],
    games: Annotated[int, typer.Option(min=1, max=10**7, help="How many, at most.")] = 20,
    seed: Annotated[int | None, typer.Option(help="Repeats a match. Random by default.")] = None,
    options: GameOptions = None,
    ms: Annotated[int | None, typer.Option(help="Time a move for Hard and engines: 500.")] = None,
    move_limit: MoveLimit = None,
    opening: Annotated[
        int | None,
        typer.Option(min=0, help="Varied moves that start each round: 0, or 4 with an engine."),
    ] = None,
    sprt: Annotated[
        str | None, typer.Option(metavar="LOW,HIGH", help="Stop when one Elo gain is shown.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A folder for records. Resumes from it.")] = None,
    workers: WorkerCount = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, with the seats rotated."""
    from clifftop.arena.journal import saved_seed
    from clifftop.arena.match import Match
    from clifftop.arena.players import read_player
    from clifftop.arena.playing import Plan
    from clifftop.arena.ratings import Sprt
    from clifftop.cli.shared import matches

    found = find(game)
    chosen = found.read_options(read_pairs(options), len(players))
    found.new(chosen)
    seated = tuple(read_player(found, player, ms) for player in players)
    if sprt is not None and len(seated) != 2:
        raise InvalidInput(msg("SPRT compares two players."))
    if seed is None:
        seed = saved_seed(out) if out else None
    if opening is None:
        opening = _OPENING_FOR_ENGINES if any(player.command for player in seated) else 0
    seed = secrets.randbelow(10**9) if seed is None else seed
    plan = Plan(found.name, chosen, seated, seed, opening, move_limit)
    matches.run(
        Match(plan, games, Sprt.read(sprt) if sprt else None, out), workers, cluster, as_json
    )
