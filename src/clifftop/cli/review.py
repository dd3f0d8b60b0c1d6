import random
from typing import Annotated

import typer

from clifftop.cli import records
from clifftop.cli.progress import prepare_engine, progress_bar
from clifftop.core.bots import Budget
from clifftop.core.messages import Reader
from clifftop.core.reading import Replay
from clifftop.core.records import write_record
from clifftop.core.teaching.review import REVIEW, Judgement, judge, worst
from clifftop.games import GAMES


def review(
    file: records.RecordFile,
    ms: Annotated[int | None, typer.Option(help="Time for each search.")] = REVIEW.ms,
) -> None:
    """Print a record with each move's chances, and its mistakes, as comments."""
    played, budget, rng = records.load(file), Budget.of(ms), random.Random(0)
    game, events = GAMES[played.record.game], played.record.events
    prepare_engine(game, played.states[0])
    judgements: dict[int, Judgement] = {}
    try:
        with progress_bar() as progress:
            for index in progress.track(range(len(events)), description="moves"):
                state, move = played.states[index], events[index]
                if isinstance(move, str) and not game.presenter.forced_move(state):
                    judgements[index] = judge(game, state, move, rng, budget)
    finally:
        print(_annotated(played, judgements), end="")


def _annotated(played: Replay, judgements: dict[int, Judgement]) -> str:
    sides, comments = records.sides_of(played), {}
    for index, judged in judgements.items():
        comments[index] = f"{sides[judged.seat]} {judged.chance_after:.0%}"
        if judged.better is not None:
            fall = f", down from {judged.chance:.0%}" if judged.loss >= 0.01 else ""
            comments[index] += f"{fall}. {Reader(names=sides).read(judged.reason)}"
    lead = [f"# Mistake at move {index + 1}: {comments[index]}\n" for index in worst(judgements)]
    return write_record(played.record, comments, "".join(lead) or "# No plain mistake was found.\n")
