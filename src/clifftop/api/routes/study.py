"""The study board. The page keeps a study, so none of these routes stores one."""

import random

from clifftop.api import jobs
from clifftop.api.calls import Call
from clifftop.api.routing import Routes
from clifftop.core.events import read_event
from clifftop.core.review import is_a_choice
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.table.models import Created, Point
from clifftop.table.study import advice, branching, models, positions, trees

private = Routes("/api/ui")

# Routes under it take bodies as large as a study.
WHOLE_STUDIES = "/api/ui/studies/"


@private.get("/games/{id}/study")
async def study_of_game(call: Call, id: str) -> models.Study:
    return trees.of_game(await call.table(id))


@private.post("/games/{id}/imagined")
async def imagined(call: Call, id: str, body: Point) -> models.Reached:
    """A position of a game as a seat may imagine it."""
    table = await call.table(id)
    return {"position": str(branching.imagined(table, call.caller, body, random.Random()))}


@private.post("/catalog/{game}/study")
async def new_study(call: Call, game: str, body: models.Start) -> models.Study:
    """With no position, it starts from a new game."""
    found, position = call.game(game), body.get("position")
    start = found.rules.parse(position) if position else found.new({"rules": found.newest_rules})
    return trees.of_position(start)


@private.post("/studies/tell")
async def tell(call: Call, body: models.Study) -> models.ToldStudy:
    call.game(body["game"], body["names"])
    # A bare position need not wait for a process.
    checked = await call.compute(trees.told, body) if body["moves"] else trees.told(body)
    return await call.replay(trees.in_words, checked, call.reader)


@private.post("/studies/write")
async def write(call: Call, body: models.Study) -> models.WrittenStudy:
    return await call.compute(trees.written, body)


@private.post("/studies/read")
async def read(call: Call, body: bytes) -> models.Study:
    return await call.compute(trees.read, body)


@private.post("/studies/unpack")
async def unpack(call: Call, body: models.Packed) -> models.Study:
    return await call.compute(trees.unpacked, body["packed"])


@private.post("/catalog/{game}/position")
async def position(call: Call, game: str, body: models.Reached) -> models.BoardFrame:
    return positions.board_frame(await _reached(call, game, body), body.get("seat"))


@private.post("/catalog/{game}/move")
async def move(call: Call, game: str, body: models.MoveAt) -> models.PlayedOnBoard:
    state = await _reached(call, game, body)
    return positions.played(state, body["move"], body.get("seat"), call.reader)


@private.post("/catalog/{game}/forms")
async def forms(call: Call, game: str, body: models.Reached) -> list[models.Form]:
    return positions.forms(await _reached(call, game, body))


@private.post("/catalog/{game}/analysis")
async def analysis(call: Call, game: str, body: models.Deepening) -> list[models.AnalysisLine]:
    state = positions.as_seen_by(await _reached(call, game, body), body.get("seat"))
    if state.to_move is None:
        return []
    lines = await call.think(jobs.best_lines, state, max(body.get("turn", 0), 0))
    reasons = await call.compute(jobs.reasons, state, [line.move for line in lines])
    return [
        positions.analysis_line(state, line, reason, call.reader)
        for line, reason in zip(lines, reasons, strict=True)
    ]


@private.post("/catalog/{game}/review")
async def review(call: Call, game: str, body: models.MoveAt) -> models.Review:
    """One move at a time, so that the page fills in as it goes and others get their turn."""
    state = await _reached(call, game, body)
    if not is_a_choice(GAMES[state.game], state, read_event(body["move"])):
        return {"judgement": None}
    judged = await call.think(jobs.judge, state, body["move"])
    return {"judgement": advice.judgement(judged, call.reader)}


@private.post("/catalog/{game}/games", status=201)
async def play_from(call: Call, game: str, body: models.PlayFrom) -> Created:
    state, (game_id, token) = await _reached(call, game, body), call.new_seat()
    seat, level = body["side"], body["level"]
    new = branching.from_position(state, seat, level, token, call.moment(), call.guests, game_id)
    await call.create(new)
    return {"id": new.id, "token": token, "invite": None}


async def _reached(call: Call, game: str, asked: models.Reached) -> State:
    found = call.game(game, asked.get("names", ()))
    if asked.get("since"):
        return await call.replay(positions.reached, found, asked)
    return positions.reached(found, asked)
