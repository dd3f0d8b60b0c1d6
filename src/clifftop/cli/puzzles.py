import json
from itertools import groupby, islice
from pathlib import Path
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import Cluster, GameName, WorkerCount
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import progress_bar
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, plural
from clifftop.core.state import Json
from clifftop.core.system.files import write_whole
from clifftop.games import find


def puzzles(
    game: GameName,
    out: Annotated[Path, typer.Option(help="The JSON file to write.")],
    games: Annotated[int, typer.Option(min=1, max=10**7, help="Self-play games to mine.")] = 2000,
    each: Annotated[int, typer.Option(min=1, help="The most to keep of each length.")] = 80,
    seed: Annotated[int, typer.Option(min=0, max=10**12, help="The first game's.")] = 0,
    easy: Annotated[bool, typer.Option("--easy", help="Look only for easy ones.")] = False,
    workers: WorkerCount = None,
    cluster: Cluster = None,
) -> None:
    """Mine proved "win in N" puzzles from self-play."""
    from clifftop.arena.workers import open_workers

    found = find(game)
    if found.puzzles is None:
        raise InvalidInput(msg("{game} has no puzzles.", game=found.title))
    mine = found.puzzles.mine_easy if easy else found.puzzles.mine
    mined: list[Json] = []
    try:
        with open_workers(workers, cluster) as pool, progress_bar() as progress:
            for new in progress.track(pool.run(mine, range(seed, seed + games)), games):
                mined += new
    except BaseException:
        # A run that is cut short with nothing to show leaves an older file alone.
        if mined:
            _write(mined, each, out)
        raise
    _write(mined, each, out)


def _write(mined: list[Json], each: int, out: Path) -> None:
    # Self-play repeats itself, so one position can come up in several games.
    ordered = sorted(mined, key=lambda puzzle: (puzzle["turns"], puzzle["seed"]))
    different: dict[str, Json] = {}
    for _, of_one_length in groupby(ordered, key=lambda puzzle: puzzle["turns"]):
        for puzzle in islice(of_one_length, each):
            different.setdefault(puzzle["position"], puzzle)
    kept = list(different.values())
    write_whole(out, ("[\n" + ",\n".join(map(json.dumps, kept)) + "\n]\n").encode())
    say(
        plural(
            "Wrote {count} puzzle to {file}.",
            "Wrote {count} puzzles to {file}.",
            len(kept),
            file=out,
        )
    )
