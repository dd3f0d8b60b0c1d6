"""Hints, review, lessons, puzzles and positions to study."""

import random
from collections.abc import Sequence
from dataclasses import asdict, replace

from fastapi import APIRouter, Request, Response

from clifftop.core.events import Event
from clifftop.core.game import Game
from clifftop.core.messages import Reader, msg, sentences, term
from clifftop.core.messages.places import for_page, legacy
from clifftop.core.parts import Puzzles
from clifftop.core.state import Json, State
from clifftop.core.steps import path_of
from clifftop.core.teaching.review import Remark
from clifftop.games import GAMES, find
from clifftop.server import bodies, jobs, views
from clifftop.server.errors import Refusal
from clifftop.server.routes import answers
from clifftop.server.routes.common import (
    REFUSALS,
    SEATED,
    caller_of,
    json_response,
    mover_or_refuse,
    seats_or_refuse,
    site_of,
    state_or_refuse,
)
from clifftop.server.routes.thinking import refuse_if_live, think

router = APIRouter(prefix="/api", tags=["learning"], responses=REFUSALS)
private = APIRouter(prefix="/api/ui", include_in_schema=False)


def _taps(state: State, move: str) -> list[Json]:
    steps = GAMES[state.game].presenter.steps(state, state.to_move)
    # A move may have been written in another way than its taps spell it.
    path = steps and (path_of(steps, move) or path_of(steps, state.move_to(state.play(move)) or ""))
    return [
        {"kind": s.kind, "target": s.target, "label": s.label, "show": s.show} for s in path or ()
    ]


def _sketch(remark: Remark, names: Sequence[str]) -> Json:
    """A move for the page to draw, and the words that go with it."""
    name = GAMES[remark.state.game].presenter.name_move(remark.state, remark.move)
    words, marks = for_page(remark.naming(name), Reader(names=names))
    return {"role": remark.role, "taps": _taps(remark.state, remark.move), "words": words} | marks


def _played_out(
    state: State, moves: Sequence[Event], viewer: int | None, names: Sequence[str]
) -> list[Json]:
    """A frame after each move, with its log entry. One in which `viewer` is to move is playable."""
    presenter, frames = GAMES[state.game].presenter, []
    for move in map(str, moves):
        before, state = state, state.play(move)
        entry = presenter.describe(before, move, state, viewer)
        frames.append(_study_frame(state, viewer) | {"entry": entry.as_json(Reader(names=names))})
    return frames


def _study_frame(state: State, viewer: int | None) -> Json:
    playable = viewer is None or viewer == state.to_move
    result = state.result and asdict(state.result)
    return views.frame(state, viewer, playable=playable) | {
        "position": str(state),
        "result": result,
    }


@router.get("/games/{id}/hint", response_model=answers.Hint, openapi_extra=SEATED)
async def hint(request: Request, id: str) -> Response:
    """A good move and its reason, from what the seat to move may know."""
    site = site_of(request)
    table = await site.tables.get(id)
    seats = seats_or_refuse(table, caller_of(request))
    refuse_if_live(table)
    seen = state_or_refuse(table).sample(mover_or_refuse(table, seats), random.Random())
    move, reason = await think(request, jobs.hint, seen)
    names = table.setup.names
    answer = {
        "revision": table.revision,
        "move": move,
        "reason": for_page(reason, Reader(names=names))[0],
    }
    advice = Remark("better", seen, move, term("a hint’s move", "{move}."), reason)
    return json_response(answer | {"ui": _sketch(advice, names)})


@private.get("/games/{id}/review/{index}")
async def review(request: Request, id: str, index: int) -> Response:
    """One move at a time, so that the page fills in as it goes and live games get their turn."""
    site = site_of(request)
    table = await site.tables.get(id)
    if table.status != "over":
        raise Refusal(403, "A game is reviewed once it is over.")
    if not 0 <= index < len(table.events):
        raise Refusal(404, "There is no such move.")
    move, state = table.events[index], table.state_after(index)
    if not isinstance(move, str) or table.forced_move(state):
        return json_response({"judgement": None})
    judged, names = await think(request, jobs.judge, state, move), table.setup.names
    told = ("seat", "move", "chance", "chance_after", "better", "plain", "decisive")
    answer = {key: getattr(judged, key) for key in told}
    if judged.seen is not None:
        answer["before"] = _study_frame(judged.seen, judged.seat)
        played, *others = judged.remarks
        before, after = (round(100 * chance) for chance in (judged.chance, judged.chance_after))
        fall = msg("Chances fell from {before}% to {after}%.", before=before, after=after)
        why = sentences(fall if judged.loss >= 0.01 else None, played.why and legacy(played.why))
        lead = replace(played, opening=msg("The mistake was {move}."), why=why)
        answer["sketches"] = [_sketch(remark, names) for remark in (lead, *others)]
        answer["punishment"] = _played_out(
            judged.seen, (move, *judged.punishment), judged.seat, names
        )
    return json_response({"judgement": answer})


@private.get("/catalog/{game}/lessons")
async def lessons(game: str) -> Response:
    found = find(game)
    return json_response(
        [
            {
                "title": lesson.title,
                "moral": lesson.moral,
                "asks": [task.ask for task in lesson.tasks],
                "frame": _study_frame(found.rules.parse(lesson.position), 0),
            }
            for lesson in found.coach.LESSONS
        ]
    )


@private.post("/catalog/{game}/lessons/{lesson}/{task}")
async def try_task(game: str, lesson: int, task: int, body: bodies.Study) -> Response:
    found, move = find(game), body.move or ""
    if lesson not in range(len(found.coach.LESSONS)) or task not in range(
        len(found.coach.LESSONS[lesson].tasks)
    ):
        raise Refusal(404, "There is no such lesson.")
    wanted, state = found.coach.LESSONS[lesson].tasks[task], found.rules.parse(body.position)
    right = wanted.is_met_by(move)
    frames = _played_out(state, (move, *wanted.reply) if right else (move,), 0, found.sides)
    return json_response({"right": right, "hint": wanted.hint, "frames": frames})


@private.post("/catalog/{game}/study")
async def study(game: str, body: bodies.Study) -> Response:
    found = find(game)
    state = found.rules.parse(body.position)
    if body.move is None:
        return json_response(_study_frame(state, None))
    return json_response(_played_out(state, [body.move], None, found.sides)[0])


@private.post("/catalog/{game}/analysis")
async def analysis(request: Request, game: str, body: bodies.Study) -> Response:
    state = find(game).rules.parse(body.position)
    if state.result is not None:
        return json_response([])
    lines = await think(request, jobs.best_lines, state)
    return json_response([asdict(line) | {"taps": _taps(state, line.move)} for line in lines])


def _puzzles_of(game: Game) -> Puzzles:
    if game.puzzles is None:
        raise Refusal(404, f"{game.title} has no puzzles.")
    return game.puzzles


@private.get("/catalog/{game}/puzzles")
async def puzzles(game: str) -> Response:
    return json_response(_puzzles_of(find(game)).shipped())


@private.post("/catalog/{game}/puzzles/{number}")
async def try_puzzle(request: Request, game: str, number: int, body: bodies.Attempt) -> Response:
    """Takes the moves so far, not a position, so that it proves nothing but a puzzle."""
    found = find(game)
    shipped = _puzzles_of(found).shipped()
    if (
        number not in range(len(shipped))
        or (turns := shipped[number]["turns"] - len(body.played) // 2) < 1
    ):
        raise Refusal(404, "There is no such puzzle.")
    state = found.rules.parse(shipped[number]["position"])
    for move in body.played:
        state = state.play(move)
    if body.move is None:
        solution = await think(request, jobs.puzzle_solution, state, turns)
        return json_response({"taps": _taps(state, solution) if solution else []})
    answer = await think(request, jobs.puzzle_answer, state, body.move, turns)
    moves = [body.move, *filter(None, [answer["reply"]])]
    return json_response(
        {"right": answer["right"], "frames": _played_out(state, moves, state.to_move, found.sides)}
    )
