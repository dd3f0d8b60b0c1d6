from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import Cluster, GameName, Variant, WorkerCount
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import progress_bar
from clifftop.core.messages import plural, sentences, term
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.games import find


def selfplay(
    game: GameName,
    folder: Annotated[Path, typer.Argument(help="Where the shards go. Resumes from it.")],
    variant: Variant = "base",
    network: Annotated[
        str | None, typer.Option(help="A network file, or 'none'. The shipped one by default.")
    ] = None,
    shards: Annotated[int, typer.Option(min=1, max=99_999, help="How many.")] = 20,
    positions: Annotated[int, typer.Option(min=1, max=10**7, help="In each shard.")] = 100_000,
    nodes: Annotated[int, typer.Option(min=1, max=10**9, help="For each move.")] = 3000,
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives other games.")] = 0,
    workers: WorkerCount = None,
    cluster: Cluster = None,
) -> None:
    """Play the engine against itself, to make training data."""
    from clifftop.arena.players import read_network
    from clifftop.arena.shards import SelfPlay, training_of
    from clifftop.arena.workers import open_workers

    found = find(game)
    shipped = training_of(found, variant).shipped_path(variant)
    weights = None if network == "none" else read_network(found, Path(network or shipped))
    job = SelfPlay(found.name, variant, weights, seed, positions, nodes)
    missing = job.missing(folder, shards)
    with open_workers(workers, cluster) as pool, progress_bar() as progress:
        unit = terminal_reader().read(term("after a progress bar", "shards"))
        task = progress.add_task(unit, total=shards, completed=shards - len(missing))
        for _ in job.write(folder, missing, pool):
            progress.advance(task)
    written = plural(
        "There is {count} shard in {folder}.",
        "There are {count} shards in {folder}.",
        shards,
        folder=folder,
    )
    size = plural("A shard has {count:,} position.", "A shard has {count:,} positions.", positions)
    say(
        sentences(
            written, plural("{count} shard is new.", "{count} shards are new.", len(missing)), size
        )
    )
