import json
import time
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import AsJson, GameName, GameOptions, read_pairs
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import interruptible, prepare_engine, working
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, plural
from clifftop.games import find

MAX_DEPTH = 20


def perft(
    game: GameName,
    depth: Annotated[int, typer.Argument(min=0, max=MAX_DEPTH, help="The number of moves.")],
    position: Annotated[str | None, typer.Option(help="Count from here, not the start.")] = None,
    options: GameOptions = None,
    seed: Annotated[int, typer.Option(help="The seed of a start that has chance in it.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Count the ways to play DEPTH moves."""
    found = find(game)
    if position is not None and options:
        raise InvalidInput(
            msg("A position carries its own options: give --position or -o, not both.")
        )
    state = (
        found.new(read_pairs(options), seed) if position is None else found.rules.parse(position)
    )
    prepare_engine(found, state)
    with working(msg("Counting.")):
        started = time.perf_counter()
        leaves = interruptible(lambda: found.engine.perft(state, depth))
        seconds = time.perf_counter() - started
    if as_json:
        print(json.dumps({"leaves": leaves, "seconds": seconds}))
    else:
        say(
            plural(
                "{count:,} leaf in {seconds:.3f} s",
                "{count:,} leaves in {seconds:.3f} s",
                leaves,
                seconds=seconds,
            )
        )
