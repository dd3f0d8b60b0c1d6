from typing import Annotated

import typer

from clifftop.cli.shared.arguments import (
    AsJson,
    Cluster,
    GameName,
    GameOptions,
    MemoryLimit,
    MoveLimit,
    Opening,
    Out,
    Seed,
    ThinkingTime,
    WorkerCount,
    read_pairs,
)
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.games import find


def match(
    game: GameName,
    players: Annotated[
        list[str],
        typer.Argument(
            help="Each a level, hard:ms=100, mybot.py:Class, a bot’s folder or cmd:COMMAND."
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=10**7, help="How many, at most.")] = 20,
    seed: Seed = None,
    options: GameOptions = None,
    ms: ThinkingTime = None,
    move_limit: MoveLimit = None,
    memory_limit: MemoryLimit = None,
    opening: Opening = None,
    sprt: Annotated[
        str | None, typer.Option(metavar="LOW,HIGH", help="Stop when one Elo gain is shown.")
    ] = None,
    out: Out = None,
    workers: WorkerCount = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, with the seats rotated."""
    from clifftop.arena.journal import choose_seed
    from clifftop.arena.match import Match
    from clifftop.arena.players import choose_opening, read_player
    from clifftop.arena.playing import Plan
    from clifftop.arena.ratings import Sprt
    from clifftop.cli.shared import matches
    from clifftop.outside.process import Limits

    found = find(game)
    chosen = found.read_options(read_pairs(options), len(players))
    found.new(chosen)
    seated = tuple(read_player(found, player, ms, Limits(memory_limit)) for player in players)
    if sprt is not None and len(seated) != 2:
        raise InvalidInput(msg("SPRT compares two players."))
    seed, opening = choose_seed(seed, out), choose_opening(opening, seated)
    plan = Plan(found.name, chosen, seated, seed, opening, move_limit)
    matches.run(
        Match(plan, games, Sprt.read(sprt) if sprt else None, out), workers, cluster, as_json
    )
