from typing import Annotated

import typer

from clifftop.cli.shared.arguments import (
    MEGABYTES,
    MOVE_SECONDS,
    AsJson,
    Cluster,
    GameName,
    MemoryLimit,
    MoveLimit,
    Seed,
    ThinkingTime,
    WorkerCount,
)
from clifftop.games import find


def rate(
    game: GameName,
    bot: Annotated[str, typer.Argument(help="Any player that a match takes, such as mybot.py.")],
    seconds: Annotated[int, typer.Option(min=1, max=10**6, help="How long to play for.")] = 55,
    games: Annotated[int, typer.Option(min=2, max=10**5, help="How many, at most.")] = 600,
    seed: Seed = None,
    ms: ThinkingTime = None,
    move_limit: MoveLimit = MOVE_SECONDS,
    memory_limit: MemoryLimit = MEGABYTES,
    workers: WorkerCount = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Place a bot on the ladder of built-in levels."""
    from clifftop.arena.journal import choose_seed
    from clifftop.arena.ladder import Gauntlet
    from clifftop.arena.players import read_player
    from clifftop.arena.playing import Plan
    from clifftop.cli.shared import gauntlets
    from clifftop.outside.process import Limits

    found = find(game)
    options = found.read_options(found.measured["ladder"]["options"], 2)
    player = read_player(found, bot, ms, Limits(memory_limit))
    plan = Plan(found.name, options, (player,), choose_seed(seed, None), move_limit=move_limit)
    gauntlets.run(Gauntlet(found, plan, games), seconds, workers, cluster, as_json)
