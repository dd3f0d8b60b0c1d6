from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import (
    MEGABYTES,
    MOVE_SECONDS,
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
from clifftop.cli.shared.output import say
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.games import find


def tournament(
    game: GameName,
    players: Annotated[
        list[str],
        typer.Argument(help="Each a folder of bots, or any player that a match takes."),
    ],
    games: Annotated[int, typer.Option(min=1, max=10**5, help="For each pair.")] = 2,
    seed: Seed = None,
    options: GameOptions = None,
    ms: ThinkingTime = None,
    move_limit: MoveLimit = MOVE_SECONDS,
    memory_limit: MemoryLimit = MEGABYTES,
    load_limit: Annotated[
        int, typer.Option(min=1, max=3600, metavar="SECONDS", help="For a bot to start.")
    ] = 30,
    withdraw_after: Annotated[
        int,
        typer.Option(
            min=0, metavar="GAMES", help="Lost on time by a bot that finishes none; 0 for never."
        ),
    ] = 6,
    opening: Opening = None,
    event: Annotated[str, typer.Option(help="Its name, for the page and the records.")] = "",
    out: Out = None,
    csv: Annotated[Path | None, typer.Option(help="Write the table to this file.")] = None,
    html: Annotated[Path | None, typer.Option(help="Write a page with every game.")] = None,
    workers: WorkerCount = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Play every bot against every other, and rate them."""
    from clifftop.arena.journal import TOURNAMENT_FILE, choose_seed
    from clifftop.arena.players import choose_opening
    from clifftop.arena.playing import Plan
    from clifftop.arena.tournament.entrants import read_entrants
    from clifftop.arena.tournament.pairings import Tournament, name_event
    from clifftop.cli.shared import tournaments
    from clifftop.outside.process import Limits

    found = find(game)
    chosen = found.read_options(read_pairs(options), 2)
    found.new(chosen)
    limits = Limits(memory_limit, load_limit, is_quiet=True)
    entrants = read_entrants(found, players, ms, limits, out, partial(say, as_error=True))
    # Now, rather than after an hour of games.
    for file in filter(None, (csv, html)):
        if file.is_dir() or not (file.parent.is_dir() or file.parent == out):
            raise InvalidInput(msg("Cannot write a file at {file}.", file=file))
    opening = choose_opening(opening, [each.player for each in entrants])
    seed = choose_seed(seed, out, TOURNAMENT_FILE)
    plan = Plan(found.name, chosen, (), seed, opening, move_limit, name_event(found, event))
    held = Tournament(plan, entrants, games, withdraw_after, out)
    tournaments.run(held, workers, cluster, tournaments.Reports(as_json, csv, html))
