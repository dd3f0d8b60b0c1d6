"""Playing on from a point of another game."""

import random

from fastapi import APIRouter, Request, Response

from clifftop.core.errors import InvalidInput
from clifftop.server import bodies, seating, tokens
from clifftop.server.errors import Refusal
from clifftop.server.routes import answers
from clifftop.server.routes.common import (
    REFUSALS,
    SEATED,
    address_of,
    caller_of,
    json_response,
    site_of,
)
from clifftop.server.routes.thinking import refuse_if_live
from clifftop.server.setup import HUMAN, Seat, Setup
from clifftop.server.table import Table

router = APIRouter(prefix="/api", tags=["learning"], responses=REFUSALS)


@router.post(
    "/games/{id}/branch", status_code=201, response_model=answers.Created, openapi_extra=SEATED
)
async def play_on(request: Request, id: str, body: bodies.Branch) -> Response:
    """A new game against the computer from a point of this one, with the hidden dealt afresh."""
    site, token = site_of(request), tokens.new_token()
    table = await site.tables.get(id)
    refuse_if_live(table)
    if table.status != "over":
        _refuse_if_telling(table, caller_of(request).seats(table), body.seat)
    state = table.state_after(body.moves).sample(body.seat, random.SystemRandom())
    if state.result is not None:
        raise InvalidInput("The game was already over there.")
    level = body.level if body.level in site.guests.offered else table.game.level(body.level).name
    seats = [Seat(level, colour=seat.colour) for seat in table.setup.seats]
    old = table.setup.seats[body.seat]
    seats[body.seat] = Seat(
        HUMAN, tokens.hashed(token), None if old.is_computer else old.name, old.colour
    )
    setup = Setup(table.setup.game, table.setup.options, tuple(seats), position=str(state))
    new = await site.create(seating.new_table(setup, site.tables.now()), address_of(request))
    return json_response({"id": new.id, "token": token, "invite": None}, 201)


def _refuse_if_telling(table: Table, held: list[int], wanted: int) -> None:
    """The new game starts with the wanted seat's true hand."""
    if wanted not in held:
        raise Refusal(403, "That seat is not yours.")
    if table.game.has_secrets and len(held) > 1 and not table.setup.open_hands:
        raise Refusal(403, "Playing on shows a hand, so it waits until the game is over.")
