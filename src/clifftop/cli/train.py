from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import GameName, Variant
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import progress_bar
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, term
from clifftop.core.messages.catalogues import terminal_reader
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
    """Fit a network to self-play. It is saved after each epoch, and resumes from there."""
    from clifftop.arena.players import read_network
    from clifftop.arena.shards import training_of
    from clifftop.arena.training import TrainingRun

    found = find(game)
    training = training_of(found, variant)
    shards = [path for folder in folders for path in sorted(folder.glob(f"{variant}-*.shard"))]
    if not shards:
        raise InvalidInput(
            msg(
                "There are no {variant} shards there; `{command}` makes them.",
                variant=variant,
                command=f"{launcher.command()} selfplay",
            )
        )
    network = read_network(found, start) if start else None
    job = TrainingRun(training, shards, network, epochs, seed, out)
    with progress_bar() as progress:
        unit = terminal_reader().read(term("after a progress bar", "per cent"))
        task = progress.add_task(unit, total=100)
        error = job.run(lambda share: progress.update(task, completed=int(100 * share)))
    say(
        msg(
            "Wrote {file}. Mean squared error on held-out positions: {error:.5f}",
            file=out,
            error=error,
        )
    )
