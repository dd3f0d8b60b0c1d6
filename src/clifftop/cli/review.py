import random
from typing import Annotated

import typer

from clifftop.cli.shared import records
from clifftop.cli.shared.progress import prepare_engine, progress_bar
from clifftop.core.bots import Budget
from clifftop.core.messages import Player, Words, msg, sentences, term
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.records import Node, Record
from clifftop.core.review import REVIEW, Judgement, is_a_choice, judge, worst
from clifftop.games import GAMES

_SMALLEST_FALL = 0.01  # that shows in whole per cent


def review(
    file: records.RecordFile,
    ms: Annotated[int | None, typer.Option(help="Time for each search.")] = REVIEW.ms,
) -> None:
    """Print a record with each move's chances as comments, and better moves as variations."""
    played, budget, rng = records.load(file), Budget.of(ms), random.Random(0)
    game, states, events = GAMES[played.game], played.states, played.events
    prepare_engine(game, states[0])
    judgements: dict[int, Judgement] = {}
    try:
        with progress_bar() as progress:
            label = terminal_reader().read(term("beside a progress bar", "moves"))
            for index in progress.track(range(len(events)), description=label):
                state, event = states[index], events[index]
                if is_a_choice(game, state, event):
                    judgements[index] = judge(game, state, str(event), rng, budget)
    finally:
        _annotate(played, judgements)
        print(played, end="")


def _annotate(played: Record, judgements: dict[int, Judgement]) -> None:
    read = terminal_reader(GAMES[played.game].side_titles).read
    comments = {index: _comment(judged) for index, judged in judgements.items()}
    mistakes = [
        msg("Mistake at move {number}: {comment}", number=index + 1, comment=comments[index])
        for index in worst(judgements)
    ]
    for mistake in mistakes or [msg("No clear mistakes.")]:
        _add_comment(played.root, read(mistake))
    line = [played.root, *played.root.mainline()]
    for index, judged in judgements.items():
        _add_comment(line[index + 1], read(comments[index]))
        if judged.better is not None:
            line[index].play(judged.better)


def _add_comment(node: Node, text: str) -> None:
    """Below what the record says already, unless an earlier review said just the same."""
    if text not in node.comment.splitlines():
        node.comment += f"\n{text}"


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
