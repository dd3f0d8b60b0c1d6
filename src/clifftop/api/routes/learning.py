"""Hints, warnings, playing on, lessons and puzzles."""

import random

from clifftop.api import jobs
from clifftop.api.calls import Call
from clifftop.api.routing import SEATED, Routes
from clifftop.core.models import Choice
from clifftop.table.models import Branch, Created, Move
from clifftop.table.study import advice, branching, continuations, exercises, models

public, private = Routes("/api", "learning"), Routes("/api/ui")


@public.get("/games/{id}/hint", SEATED)
async def hint(call: Call, id: str) -> models.Hint:
    """A good move and its reason, from what the seat to move may know."""
    table = await call.table(id)
    seen = advice.seen_for_hint(table, call.caller, random.Random())
    move, reason = await call.think(jobs.hint, seen)
    return advice.hint(table, seen, move, reason, call.reader)


@public.post("/games/{id}/branch", SEATED, status=201)
async def play_on(call: Call, id: str, body: Branch) -> Created:
    """A new game against the computer from a point of this one, with the hidden dealt afresh."""
    table, (_, token) = await call.table(id), call.new_seat()
    new = branching.branched(table, call.caller, body, token, call.moment(), call.guests)
    await call.create(new)
    return {"id": new.id, "token": token, "invite": None}


@private.post("/games/{id}/warning")
async def warning(call: Call, id: str, body: Move) -> models.MoveWarning:
    table = await call.table(id, body["revision"])
    seen = advice.seen_for_warning(table, call.caller, body["revision"], random.Random())
    return advice.warning(await call.check(jobs.warning, seen, body["move"]), call.reader)


@private.get("/catalog/{game}/lessons")
async def lessons(call: Call, game: str) -> list[models.Lesson]:
    return exercises.lessons(call.game(game))


@private.post("/catalog/{game}/lessons/{lesson}/{task}")
async def try_task(
    call: Call, game: str, lesson: int, task: int, body: models.Tried
) -> models.LessonVerdict:
    return exercises.try_task(call.game(game), lesson, task, body, call.reader)


@private.get("/catalog/{game}/trials/{name}")
async def trial(call: Call, game: str, name: str) -> models.Trial:
    return exercises.trial(call.game(game), name)


@private.post("/catalog/{game}/steps")
async def steps(call: Call, game: str, body: models.Begun) -> list[Choice]:
    return continuations.continuation(call.game(game), body)


@private.get("/catalog/{game}/puzzles")
async def puzzles(call: Call, game: str) -> list[models.Puzzle]:
    return exercises.puzzles(call.game(game))


@private.post("/catalog/{game}/puzzles/{number}")
async def try_puzzle(
    call: Call, game: str, number: int, body: models.Attempt
) -> models.Verdict | models.Solution:
    state, turns = exercises.puzzle_after(call.game(game), number, body["played"])
    if (move := body.get("move")) is None:
        solution = await call.think(jobs.puzzle_solution, state, turns)
        if solution is None:
            return {"taps": []}
        (reason,) = await call.compute(jobs.reasons, state, [solution])
        told = advice.suggestion(state, solution, reason, call.reader)
        return {"taps": told["taps"], "told": told}
    answer = await call.think(jobs.puzzle_answer, state, move, turns)
    right, reply, rest = answer["right"], answer["reply"], answer.get("rest", ())
    return exercises.puzzle_verdict(state, move, right, reply, call.reader, rest)
