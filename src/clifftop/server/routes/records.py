"""Opening a record as a game."""

import asyncio

from fastapi import APIRouter, Request, Response

from clifftop.core.reading import read_record
from clifftop.games import GAMES, find
from clifftop.server import bodies, limits, tokens
from clifftop.server.errors import Refusal
from clifftop.server.routes import answers
from clifftop.server.routes.common import (
    REFUSALS,
    address_of,
    json_response,
    site_of,
)
from clifftop.server.setup import HUMAN, Seat, Setup
from clifftop.server.table import Table

router = APIRouter(prefix="/api", tags=["learning"], responses=REFUSALS)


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
