"""Creating, joining and playing games."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from clifftop.core.events import Forfeit
from clifftop.core.records import Record, write_record
from clifftop.server import bodies, seating, tokens, views
from clifftop.server.errors import Refusal
from clifftop.server.routes import answers
from clifftop.server.routes.common import (
    REFUSALS,
    SEATED,
    VIEWED,
    address_of,
    caller_of,
    json_response,
    mover_or_refuse,
    seats_or_refuse,
    site_of,
    state_or_refuse,
)
from clifftop.server.table import Table

router = APIRouter(prefix="/api/games", tags=["games"], responses=REFUSALS)


# Routes are matched in order, so the busiest comes first.
@router.post("/{id}/moves", response_model=answers.GameState, openapi_extra=VIEWED | SEATED)
async def make_move(request: Request, id: str, body: bodies.Move) -> Response:
    """Answers once the move is safely stored."""
    site, caller = site_of(request), caller_of(request)
    table = await site.tables.get(id, body.revision)
    seats = seats_or_refuse(table, caller)
    table = await site.tables.enforce_clock(table)
    state_or_refuse(table, body.revision)
    mover = mover_or_refuse(table, seats)
    table = await site.tables.play(table, body.move)
    site.computer.consider(table, address_of(request))
    # The answer to one seat's move must not show the hand of the next.
    return json_response(site.game_json(table, replace(caller, wanted=caller.wanted or str(mover))))


@router.get("/{id}/moves", response_model=answers.Moves, openapi_extra=SEATED)
async def legal_moves(request: Request, id: str) -> Response:
    """The caller’s legal moves: none unless it is their turn."""
    table = await site_of(request).tables.get(id)
    may_move = table.to_move in caller_of(request).seats(table)
    moves = table.state.moves() if table.state and may_move else []
    return json_response({"revision": table.revision, "moves": moves})


@router.get("/{id}", response_model=answers.GameState, openapi_extra=VIEWED)
async def read_game(request: Request, id: str) -> Response:
    site = site_of(request)
    table = await site.tables.get(id)
    return json_response(
        site.game_json(table, caller_of(request), await site.audience.elsewhere(table))
    )


@router.post("", status_code=201, response_model=answers.Created)
async def create_game(request: Request, body: bodies.NewGame) -> Response:
    site, token = site_of(request), tokens.new_token()
    setup = seating.requested(body, token, list(site.guests.offered))
    table = await site.create(seating.new_table(setup, site.tables.now()), address_of(request))
    invite = tokens.invite_of(token) if setup.is_online else None
    return json_response({"id": table.id, "token": token, "invite": invite}, 201)


@router.post("/{id}/join", response_model=answers.Joined)
async def join_game(request: Request, id: str, body: bodies.Join) -> Response:
    """A caller who already has a seat keeps it, and takes no other."""
    site, caller = site_of(request), caller_of(request)
    token = tokens.derived(id, body.invite, body.key) if body.key else tokens.new_token()

    def seat(table: Table) -> Table:
        nonlocal token
        seating.check_invite(table, body.invite)
        if caller.token and caller.seats(table):
            token = caller.token
        if views.Caller(token).seats(table):
            return table
        return seating.joined(table, body, token, site.tables.now())

    table = await site.tables.update(id, seat)
    site.computer.consider(table, address_of(request))
    return json_response({"seat": views.Caller(token).seats(table)[0], "token": token})


@router.post("/{id}/undo", response_model=answers.GameState, openapi_extra=VIEWED | SEATED)
async def undo_move(request: Request, id: str, body: bodies.Undo) -> Response:
    site, caller = site_of(request), caller_of(request)
    table = await site.tables.get(id, body.revision)
    seats_or_refuse(table, caller)
    if table.setup.is_online:
        raise Refusal(403, "Undo is off in online games.")
    state_or_refuse(table, body.revision)
    table = await site.tables.commit(table, await asyncio.to_thread(table.undone))
    site.computer.consider(table, address_of(request))
    return json_response(site.game_json(table, caller))


@router.post("/{id}/resign", response_model=answers.GameState, openapi_extra=VIEWED | SEATED)
async def resign(request: Request, id: str, body: bodies.Resign | None = None) -> Response:
    site, caller = site_of(request), caller_of(request)

    def give_up(table: Table) -> Table:
        seats = seats_or_refuse(table, caller)
        state_or_refuse(table)
        still_in = [seat for seat in seats if seat not in table.seats_out] or seats
        seat = views.Caller(None).viewer(table, still_in)
        seat = body.seat if body and body.seat is not None else seat
        if seat is None or seat not in seats:
            raise Refusal(403, "That seat is not yours.")
        return table.after(Forfeit(seat, "resigned"), site.tables.now())

    table = await site.tables.update(id, give_up)
    site.computer.consider(table, address_of(request))
    return json_response(site.game_json(table, caller))


@router.post("/{id}/cancel", response_model=answers.GameState, openapi_extra=SEATED)
async def cancel(request: Request, id: str) -> Response:
    """Ends an online game with no winner and no score, unless everybody has moved.

    A guest at a table that still waits only gives up their seat.
    """
    site, caller = site_of(request), caller_of(request)

    def call_off(table: Table) -> Table:
        if not seating.is_host(table, caller.token):
            seats = seats_or_refuse(table, caller)
            if table.status == "waiting":
                return seating.left(table, seats)
        if not (table.can_be_cancelled or table.setup.cancelled):
            raise Refusal(409, "Only an online game can be cancelled, until everybody has moved.")
        return table if table.setup.cancelled else table.cancelled()

    table = await site.tables.update(id, call_off)
    site.computer.consider(table, address_of(request))
    return json_response(site.game_json(table, replace(caller, wanted=views.PUBLIC)))


@router.get("/{id}/log", response_model=answers.Log, openapi_extra=VIEWED)
async def read_log(
    request: Request, id: str, first: Annotated[int, Query(alias="from", ge=0, le=10**9)] = 1
) -> Response:
    """The entries from a number on."""
    table, caller = await site_of(request).tables.get(id), caller_of(request)
    log = await asyncio.to_thread(
        views.log_json, table, caller.viewer(table, caller.seats(table)), first
    )
    return json_response({"revision": table.revision, "log": log})


@router.get("/{id}/record", response_class=PlainTextResponse)
async def read_record(request: Request, id: str) -> Response:
    table = await site_of(request).tables.get(id)
    if table.game.has_secrets and table.status != "over":
        raise Refusal(403, "The record shows every card, so it is kept until the game is over.")
    state_or_refuse(table)
    setup = table.setup
    record = Record(
        setup.game,
        setup.options,
        int(setup.seed or 0),
        setup.position,
        table.events,
        tuple(setup.names),
    )
    return PlainTextResponse(write_record(record))
