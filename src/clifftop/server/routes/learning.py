"""Hints, review, records and positions to study. None helps with an online game that still runs."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import islice

from fastapi import APIRouter, Request, Response

from clifftop.core.errors import InvalidInput
from clifftop.core.events import Event
from clifftop.core.game import Game, Puzzles
from clifftop.core.reading import read_record
from clifftop.core.state import Json, State
from clifftop.core.steps import path_of
from clifftop.core.text import with_names
from clifftop.games import GAMES, find
from clifftop.server import bodies, jobs, limits, seating, tokens, views
from clifftop.server.errors import Refusal
from clifftop.server.routes import answers
from clifftop.server.routes.common import (
    REFUSALS,
    SEATED,
    address_of,
    caller_of,
    json_response,
    mover_or_refuse,
    seats_or_refuse,
    site_of,
    state_or_refuse,
)
from clifftop.server.setup import HUMAN, Seat, Setup
from clifftop.server.table import Table

router = APIRouter(prefix="/api", tags=["learning"], responses=REFUSALS)
private = APIRouter(prefix="/api/ui", include_in_schema=False)

_NO_HELP = "The computer gives no help with an online game until it is over."
# Earlier positions come up in so many games that studying them is no help with one.
_OPENING_EVENTS = 6


def _refuse_if_live(table: Table) -> None:
    if table.setup.is_online and table.status != "over":
        raise Refusal(403, _NO_HELP)


def _taps(state: State, move: str) -> list[Json]:
    steps = GAMES[state.game].presenter.steps(state, state.to_move)
    path = steps and path_of(steps, move)
    return [
        {"kind": s.kind, "target": s.target, "label": s.label, "show": s.show} for s in path or ()
    ]


def _played_out(
    state: State, moves: Sequence[Event], viewer: int | None, names: Sequence[str]
) -> list[Json]:
    """A frame after each move, with its log entry. One in which `viewer` is to move is playable."""
    presenter, frames = GAMES[state.game].presenter, []
    for move in map(str, moves):
        before, state = state, state.play(move)
        entry = presenter.describe(before, move, state, viewer)
        frames.append(
            _study_frame(state, viewer)
            | {"entry": asdict(entry) | {"text": with_names(entry.text, names)}}
        )
    return frames


def _study_frame(state: State, viewer: int | None) -> Json:
    playable = viewer is None or viewer == state.to_move
    result = state.result and asdict(state.result)
    return views.frame(state, viewer, playable=playable) | {
        "position": str(state),
        "result": result,
    }


async def _state_after(table: Table, moves: int) -> State:
    state = await asyncio.to_thread(lambda: next(islice(table.states(), moves, None), None))
    if state is None:
        raise InvalidInput(f"The game has only {len(table.events)} moves.")
    return state


@router.get("/games/{id}/hint", response_model=answers.Hint, openapi_extra=SEATED)
async def hint(request: Request, id: str) -> Response:
    """A good move and its reason, from what the seat to move may know."""
    site = site_of(request)
    table = await site.tables.get(id)
    seats = seats_or_refuse(table, caller_of(request))
    _refuse_if_live(table)
    seen = state_or_refuse(table).sample(mover_or_refuse(table, seats), random.Random())
    move, reason = await site.engines.help(jobs.hint, seen)
    answer = {
        "revision": table.revision,
        "move": move,
        "reason": with_names(reason, table.setup.names),
    }
    return json_response(answer | {"ui": {"taps": _taps(seen, move)}})


@router.post(
    "/games/{id}/branch", status_code=201, response_model=answers.Created, openapi_extra=SEATED
)
async def play_on(request: Request, id: str, body: bodies.Branch) -> Response:
    """A new game against the computer from a point of this one, with the hidden dealt afresh."""
    site, token = site_of(request), tokens.new_token()
    table = await site.tables.get(id)
    _refuse_if_live(table)
    if table.status != "over" and body.seat not in caller_of(request).seats(table):
        raise Refusal(403, "That seat is not yours.")
    state = (await _state_after(table, min(body.moves, 10**9))).sample(
        body.seat, random.SystemRandom()
    )
    if state.result is not None:
        raise InvalidInput("The game was already over there.")
    level = body.level if body.level in site.computer.guests else table.game.level(body.level).name
    seats = [Seat(level, colour=seat.colour) for seat in table.setup.seats]
    old = table.setup.seats[body.seat]
    seats[body.seat] = Seat(
        HUMAN, tokens.hashed(token), None if old.is_computer else old.name, old.colour
    )
    setup = Setup(table.setup.game, table.setup.options, tuple(seats), position=str(state))
    new = await site.create(seating.new_table(setup), address_of(request))
    return json_response({"id": new.id, "token": token, "invite": None}, 201)


@router.post(
    "/records",
    status_code=201,
    response_model=answers.Created,
    openapi_extra={"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
async def load_record(request: Request) -> Response:
    """Opens a record as a game whose every seat is the caller’s."""
    if request.headers.get("sec-fetch-site") == "cross-site":
        raise Refusal(403, "Another site cannot open a record here.")
    site, token, data = site_of(request), tokens.new_token(), await request.body()
    site.spend_new_game(address_of(request))

    def read() -> Table:
        record = read_record(data, find).record
        colours = [*GAMES[record.game].colours, *[None] * len(record.names)]
        names = (bodies.clean_name(name[: limits.NAME_LENGTH]) for name in record.names)
        seats = tuple(
            Seat(HUMAN, tokens.hashed(token), name, colours[n]) for n, name in enumerate(names)
        )
        setup = Setup(record.game, record.options, seats, str(record.seed or 0), record.position)
        return Table.replayed(tokens.new_id(), 0, setup, record.events)

    table = await site.tables.create(await asyncio.to_thread(read))
    return json_response({"id": table.id, "token": token, "invite": None}, 201)


@private.get("/games/{id}/review/{index}")
async def review(request: Request, id: str, index: int) -> Response:
    """One move at a time, so that the page fills in as it goes and live games get their turn."""
    site = site_of(request)
    table = await site.tables.get(id)
    if table.status != "over":
        raise Refusal(403, "A game is reviewed once it is over.")
    if not 0 <= index < len(table.events):
        raise Refusal(404, "There is no such move.")
    move, state = table.events[index], await _state_after(table, index)
    if not isinstance(move, str) or table.forced_move(state):
        return json_response({"judgement": None})
    judged, names = await site.engines.help(jobs.judge, state, move), table.setup.names
    answer = asdict(replace(judged, seen=None, reason=with_names(judged.reason, names)))
    if judged.seen is not None and judged.better is not None:
        answer["before"] = _study_frame(judged.seen, judged.seat)
        answer["taps"] = _taps(judged.seen, judged.better)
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


def _position_to_search(request: Request, game: Game, text: str) -> State:
    state = game.rules.parse(text)
    for table in site_of(request).tables.in_memory():
        if len(table.events) > _OPENING_EVENTS and table.setup.is_online and table.state == state:
            _refuse_if_live(table)
    return state


@private.post("/catalog/{game}/analysis")
async def analysis(request: Request, game: str, body: bodies.Study) -> Response:
    found = find(game)
    state = _position_to_search(request, found, body.position)
    if state.result is not None:
        return json_response([])
    lines = await site_of(request).engines.help(jobs.best_lines, state)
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
    found, engines = find(game), site_of(request).engines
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
        solution = await engines.help(jobs.puzzle_solution, state, turns)
        return json_response({"taps": _taps(state, solution) if solution else []})
    answer = await engines.help(jobs.puzzle_answer, state, body.move, turns)
    moves = [body.move, *filter(None, [answer["reply"]])]
    return json_response(
        {"right": answer["right"], "frames": _played_out(state, moves, state.to_move, found.sides)}
    )
