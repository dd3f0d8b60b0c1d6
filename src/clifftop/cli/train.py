from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import GameName, Variant
from clifftop.cli.shared.progress import progress_bar
from clifftop.core.errors import InvalidInput
from clifftop.core.system import launcher
from clifftop.games import find


def train(
    game: GameName,
    folders: Annotated[list[Path], typer.Argument(help="Folders of self-play shards.")],
    out: Annotated[Path, typer.Option(help="The network file to write.")],
    variant: Variant = "base",
    start: Annotated[Path | None, typer.Option(help="A network to go on from.")] = None,
    epochs: Annotated[int, typer.Option(min=1, max=1000, help="Passes over the data.")] = 6,
    seed: Annotated[int, typer.Option(min=0, help="For the first weights and the order.")] = 0,
) -> None:
    """Fit a network to self-play. It is saved after each pass, and resumes from there."""
    from clifftop.arena.shards import training_of
    from clifftop.arena.training import TrainingRun

    training = training_of(find(game), variant)
    shards = [path for folder in folders for path in sorted(folder.glob(f"{variant}-*.shard"))]
    if not shards:
        raise InvalidInput(
            f"There are no {variant} shards there; `{launcher.command()} selfplay` makes them."
        )
    run = TrainingRun(training, shards, start.read_bytes() if start else None, epochs, seed, out)
    with progress_bar() as progress:
        task = progress.add_task("per cent", total=100)
        error = run.run(lambda share: progress.update(task, completed=int(100 * share)))
    print(f"Wrote {out}. Mean squared error on held-out positions: {error:.5f}")
