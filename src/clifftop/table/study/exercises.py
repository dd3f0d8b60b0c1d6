"""Lessons, trials and puzzles."""

import functools
from collections.abc import Sequence

from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import Reader, msg, plural
from clifftop.core.state import State
from clifftop.table.errors import NotFound
from clifftop.table.study import models
from clifftop.table.study.frames import played_out, study_frame, taps

_LEARNER = 0  # the seat
_MOST_MOVES = 20


def lessons(game: Game) -> list[models.Lesson]:
    return [
        {
            "title": lesson.title,
            "moral": lesson.moral,
            "asks": [task.ask for task in lesson.tasks],
            "frame": study_frame(game.rules.parse(lesson.position), _LEARNER),
        }
        for lesson in game.coach.LESSONS
    ]


def try_task(
    game: Game, lesson: int, task: int, request: models.Tried, reader: Reader
) -> models.LessonVerdict:
    known = game.coach.LESSONS
    if lesson not in range(len(known)) or task not in range(len(known[lesson].tasks)):
        raise NotFound(msg("There is no such lesson."))
    wanted, move = known[lesson].tasks[task], request.get("move") or ""
    state, right = game.rules.parse(request["position"]), wanted.is_met_by(move)
    frames = played_out(state, (move, *wanted.reply) if right else (move,), _LEARNER, reader)
    return {"right": right, "hint": wanted.hint, "frames": frames}


def trial(game: Game, name: str) -> models.Trial:
    if (found := game.presenter.trial(name)) is None:
        raise NotFound(msg("There is nothing of that name to try."))
    state = game.rules.parse(found.position)
    return {
        "title": found.title,
        "ask": found.ask,
        "sequel": found.sequel,
        "frame": study_frame(state, None),
        "taps": taps(state, found.move),
        "options": found.options,
    }


@functools.cache
def puzzles(game: Game) -> list[models.Puzzle]:
    if game.puzzles is None:
        raise NotFound(msg("{game} has no puzzles.", game=game.title))
    return [
        {
            "position": puzzle["position"],
            "turns": puzzle["turns"],
            "seed": puzzle["seed"],
            "difficulty": game.puzzles.difficulty(puzzle),
        }
        for puzzle in game.puzzles.shipped()
    ]


def puzzle_after(game: Game, number: int, played: list[str]) -> tuple[State, int]:
    """The position after those moves, and the turns that are left to win in.

    It takes moves, not a position, so that the computer proves nothing but a puzzle.
    """
    if len(played) > _MOST_MOVES:
        raise InvalidInput(
            plural(
                "A puzzle has at most {count} move.",
                "A puzzle has at most {count} moves.",
                _MOST_MOVES,
            )
        )
    shipped = puzzles(game)
    if number in range(len(shipped)):
        state, turns = game.rules.parse(shipped[number]["position"]), shipped[number]["turns"]
        solver = state.to_move
        for move in played:
            before, state = state, state.play(move)
            turns -= before.to_move == solver != state.to_move
        if turns > 0 and state.to_move == solver:
            return state, turns
    raise NotFound(msg("There is no such puzzle."))


def puzzle_verdict(
    state: State,
    move: str,
    right: bool,
    reply: str | None,
    reader: Reader,
    rest: Sequence[str] = (),
) -> models.Verdict:
    moves = [move, reply, *rest] if reply else [move]
    return {"right": right, "frames": played_out(state, moves, state.to_move, reader)}
