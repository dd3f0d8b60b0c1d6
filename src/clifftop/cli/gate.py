from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import AsJson, Cluster, GameName, Out, Variant, WorkerCount
from clifftop.games import find

_FAILED = 1


def gate(
    game: GameName,
    candidate: Annotated[Path, typer.Argument(help="The new network.")],
    variant: Variant = "base",
    against: Annotated[Path | None, typer.Option(help="The shipped network by default.")] = None,
    nodes: Annotated[int, typer.Option(min=1, max=10**9, help="For each move.")] = 20_000,
    games: Annotated[int, typer.Option(min=2, max=10**7, help="How many, at most.")] = 4000,
    sprt: Annotated[str, typer.Option(metavar="LOW,HIGH", help="Elo bounds.")] = "0,15",
    seed: Annotated[int, typer.Option(help="For the openings.")] = 0,
    opening: Annotated[int, typer.Option(min=0, help="Varied moves that start each round.")] = 6,
    promote: Annotated[
        bool, typer.Option("--promote", help="Replace the old if it passes.")
    ] = False,
    out: Out = None,
    workers: WorkerCount = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> int:
    """Test a new network against the old. Exits 0 only if it is shown to be stronger."""
    from clifftop.arena.match import Match
    from clifftop.arena.players import Player, read_network
    from clifftop.arena.playing import Plan
    from clifftop.arena.ratings import Sprt
    from clifftop.arena.shards import training_of
    from clifftop.cli.shared import matches
    from clifftop.core.bots import Budget
    from clifftop.core.system.files import write_whole

    found = find(game)
    training = training_of(found, variant)
    old = against or training.shipped_path(variant)
    networks = {"new": read_network(found, candidate), "old": read_network(found, old)}
    players = tuple(
        Player(name, Budget(None, nodes), net, "hard") for name, net in networks.items()
    )
    plan = Plan(found.name, found.read_options(training.options(variant)), players, seed, opening)
    match = Match(plan, games, Sprt.read(sprt), out)
    matches.run(match, workers, cluster, as_json)
    if match.verdict != "passed":
        return _FAILED
    if promote:
        write_whole(old, networks["new"])
    return 0
