"""Opening a record as a game."""

from fastapi import APIRouter, Request, Response

from clifftop.server import opening, tokens
from clifftop.server.errors import Refusal
from clifftop.server.routes import answers
from clifftop.server.routes.common import (
    REFUSALS,
    address_of,
    json_response,
    site_of,
)
from clifftop.server.routes.thinking import compute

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
    opened = await compute(request, opening.table_of, data, tokens.hashed(token))
    table = await site.tables.create(opened)
    return json_response({"id": table.id, "token": token, "invite": None}, 201)
