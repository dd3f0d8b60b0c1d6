"""Creating, joining and playing games."""

import asyncio
from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import PlainTextResponse

from clifftop.core.messages import msg
from clifftop.server.bots import jobs
from clifftop.server.http import thinking
from clifftop.server.http.calls import Call
from clifftop.server.http.openapi import SEATED, TEXT, VIEWED
from clifftop.server.http.routing import Routes
from clifftop.table import actions, models, seating, tokens, views
from clifftop.table.access import PUBLIC, Caller, seats_or_refuse
from clifftop.table.errors import Forbidden
from clifftop.table.table import Table

public = Routes("/api", "games")


# Routes are matched in order, so the busiest comes first.
@public.post("/games/{id}/moves", VIEWED | SEATED)
async def make_move(call: Call, id: str, body: models.Move) -> models.GameState:
    """Answers once the move is safely stored."""
    games, table = call.site.games, await call.table(id, body["revision"])
    seats_or_refuse(table, call.caller)
    table = await games.enforce_clock(table)
    played = await games.play(table, actions.move(table, call.caller, body, games.now()))
    call.site.computer.consider(played, call.address)
    # The answer to one seat's move must not show the hand of the next.
    return call.view(played, call.caller.wanted or str(table.to_move))


@public.get("/games/{id}/moves", SEATED)
async def legal_moves(call: Call, id: str) -> models.Moves:
    """The caller’s legal moves: none unless it is their turn."""
    return views.legal_moves(await call.table(id), call.caller)


@public.get("/games/{id}", VIEWED)
async def read_game(call: Call, id: str) -> models.GameState:
    table = await call.table(id)
    return call.view(table, elsewhere=await call.site.audience.elsewhere(table))


@public.post("/games", status=201)
async def create_game(call: Call, body: models.NewGame) -> models.Created:
    site, moment = call.site, call.site.games.moment()
    token = tokens.new_token(moment.rng)
    new = seating.created(body, token, moment, site.guests.offered)
    table = await site.create(new, call.address)
    return {"id": table.id, "token": token, "invite": Caller(token).invite(table)}


@public.post("/games/{id}/join")
async def join_game(call: Call, id: str, body: models.Join) -> models.Joined:
    """A caller who already has a seat keeps it, and takes no other."""
    token = ""

    def seat(table: Table) -> Table:
        nonlocal token
        table, token = seating.joined(table, call.caller, body, call.site.games.moment())
        return table

    table = await call.update(id, seat)
    return {"seat": table.setup.seats_of(token)[0], "token": token}


@public.post("/games/{id}/undo", VIEWED | SEATED)
async def undo_move(call: Call, id: str, body: models.Undo) -> models.GameState:
    table = await call.table(id, body["revision"])
    undone = await asyncio.to_thread(actions.undo, table, call.caller, body)
    table = await call.site.games.commit(table, undone)
    call.site.computer.consider(table, call.address)
    return call.view(table)


@public.post("/games/{id}/resign", VIEWED | SEATED)
async def resign(call: Call, id: str, body: models.Resign | None) -> models.GameState:
    def give_up(table: Table) -> Table:
        return actions.resign(table, call.caller, body or {}, call.site.games.now())

    return call.view(await call.update(id, give_up))


@public.post("/games/{id}/cancel", SEATED)
async def cancel(call: Call, id: str) -> models.GameState:
    """Ends an online game with no winner and no score, unless everybody has moved.

    A guest at a table that still waits only gives up their seat.
    """
    return call.view(
        await call.update(id, lambda table: actions.cancel(table, call.caller)), PUBLIC
    )


@public.get("/games/{id}/log", VIEWED)
async def read_log(
    call: Call, id: str, first: Annotated[int, Query(alias="from", ge=0, le=10**9)] = 1
) -> models.Log:
    """The entries from a number on."""
    return await asyncio.to_thread(views.log_from, await call.table(id), call.caller, first)


@public.get("/games/{id}/record", {"responses": {"200": TEXT}})
async def read_record(call: Call, id: str) -> Response:
    return PlainTextResponse(views.record(await call.table(id)))


@public.post("/records", {"requestBody": TEXT}, status=201)
async def load_record(call: Call) -> models.Created:
    """Opens a record as a game whose every seat is the caller’s."""
    if call.request.headers.get("sec-fetch-site") == "cross-site":
        raise Forbidden(msg("Another site cannot open a record here."))
    site, rng, data = call.site, call.site.games.moment().rng, await call.request.body()
    site.spend_new_game(call.address)
    token, game_id = tokens.new_token(rng), tokens.new_id(rng)
    await site.games.create(await thinking.compute(call, jobs.open_record, data, token, game_id))
    return {"id": game_id, "token": token, "invite": None}
