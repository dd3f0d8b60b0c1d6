import json
import random
from dataclasses import asdict
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import AsJson, GameName, Threads
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import interruptible, prepare_engine, working
from clifftop.core.bots import Budget, mover
from clifftop.core.messages import msg, plural, term
from clifftop.games import find


def best(
    game: GameName,
    position: Annotated[str, typer.Argument(help="A position, in quotes.")],
    ms: Annotated[int | None, typer.Option(help="Time to think. 500 by default.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Work to do, for a repeatable answer.")] = None,
    threads: Threads = 1,
    as_json: AsJson = False,
) -> None:
    """Find the best move in a position."""
    found, budget, rng = find(game), Budget.of(ms, nodes, threads), random.Random(0)
    state = found.rules.parse(position)
    known = state.sample(mover(state), rng)
    prepare_engine(found, known)
    with working(msg("Thinking.")):
        analysis = interruptible(lambda: found.engine.analyse(known, budget, rng))
    if as_json:
        print(json.dumps(asdict(analysis)))
        return
    print(analysis.move)
    say(
        plural(
            "score {score:+.2f}, depth {depth}, {count:,} node",
            "score {score:+.2f}, depth {depth}, {count:,} nodes",
            analysis.nodes,
            score=analysis.score,
            depth=analysis.depth,
        )
    )
    say(term("the best play for both sides", "line: {moves}", moves="  ".join(analysis.line)))
