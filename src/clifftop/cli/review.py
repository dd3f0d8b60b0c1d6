import random
from typing import Annotated

import typer

from clifftop.cli.shared import records
from clifftop.cli.shared.progress import prepare_engine, progress_bar
from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg, sentences, term
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.records import Record
from clifftop.core.review import REVIEW, Judgement, judge, worst
from clifftop.games import GAMES

_SMALLEST_FALL = 0.01  # that shows in whole per cent


def review(
    file: records.RecordFile,
    ms: Annotated[int | None, typer.Option(help="Time for each search.")] = REVIEW.ms,
) -> None:
    """Print a record with each move's chances, and its mistakes, as comments."""
    played, budget, rng = records.load(file), Budget.of(ms), random.Random(0)
    game, events = GAMES[played.game], played.events
    prepare_engine(game, played.states[0])
    judgements: dict[int, Judgement] = {}
    try:
        with progress_bar() as progress:
            label = terminal_reader().read(term("beside a progress bar", "moves"))
            for index in progress.track(range(len(events)), description=label):
                state, move = played.states[index], events[index]
                if isinstance(move, str) and not game.presenter.forced_move(state):
                    judgements[index] = judge(game, state, move, rng, budget)
    finally:
        print(_annotated(played, judgements), end="")


def _annotated(played: Record, judgements: dict[int, Judgement]) -> str:
    read = terminal_reader(GAMES[played.game].side_titles).read
    comments = {index: _comment(judged) for index, judged in judgements.items()}
    mistakes = [
        msg("Mistake at move {number}: {comment}", number=index + 1, comment=comments[index])
        for index in worst(judgements)
    ]
    played.root.comment = "\n".join(map(read, mistakes or [msg("No plain mistake was found.")]))
    line = played.root.mainline()
    for index, comment in comments.items():
        line[index].comment = read(comment)
    return str(played)


def _comment(judged: Judgement) -> Words:
    player, chance = Player(judged.seat), judged.chance_after
    if judged.better is None:
        return term("a player's chances", "{player} {chance:.0%}", player=player, chance=chance)
    if judged.loss < _SMALLEST_FALL:
        chances = term("a player's chances", "{player} {chance:.0%}.", player=player, chance=chance)
    else:
        chances = msg(
            "{player} {chance:.0%}, down from {before:.0%}.",
            player=player,
            chance=chance,
            before=judged.chance,
        )
    return sentences(chances, judged.reason)
