"""The computer's work. A bot is given only a sample of what its seat may know."""

import random
from typing import cast

from clifftop.api.deepening import Deepening
from clifftop.core import review
from clifftop.core.bots import Analysis
from clifftop.core.messages import Text
from clifftop.core.parts import Puzzles
from clifftop.core.state import Json, State
from clifftop.games import GAMES, find
from clifftop.table.study import branching
from clifftop.table.table import Table

_DEEPENING = Deepening()


def wake() -> None:
    for game in GAMES.values():
        game.bot("easy")


def prepare(game: str, variant: str) -> None:
    GAMES[game].engine.prepare(variant)


def choose(state: State, level: str) -> str:
    return GAMES[state.game].bot(level).choose(state)


def warning(state: State, move: str) -> Text | None:
    return GAMES[state.game].presenter.warning(state, move)


def hint(state: State) -> tuple[str, Text]:
    return review.hint(GAMES[state.game], state, random.Random())


def reasons(state: State, moves: list[str]) -> list[Text]:
    return [GAMES[state.game].coach.reason(state, move) for move in moves]


def judge(state: State, move: str) -> review.Judgement:
    # The same deals are imagined each time, so that a review that is opened again agrees.
    return review.judge(GAMES[state.game], state, move, random.Random(0))


def best_lines(state: State, turn: int) -> list[Analysis]:
    """The best lines by what the mover knows. `turn` counts the calls so far for this position."""
    # The same deal is imagined each time, so a search is found again by what the mover knows.
    return _DEEPENING.lines(state.sample(state.to_move, random.Random(0)), turn)


def open_record(data: bytes, token: str, game_id: str) -> Table:
    # A browser would otherwise load the detector of encodings before every game.
    from clifftop.core.records.reader import read_record

    return branching.opened(read_record(data, find), token, game_id)


def puzzle_answer(state: State, move: str, turns: int) -> Json:
    return cast(Puzzles, GAMES[state.game].puzzles).answer(state, move, turns)


def puzzle_solution(state: State, turns: int) -> str | None:
    return cast(Puzzles, GAMES[state.game].puzzles).solution(state, turns)
