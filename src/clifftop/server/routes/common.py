"""What every route needs."""

from typing import Any, cast

import msgspec
from fastapi import Request, Response
from starlette.requests import HTTPConnection

from clifftop.core.state import Json, State
from clifftop.server import limits
from clifftop.server.errors import Refusal, Stale
from clifftop.server.routes.answers import Problem
from clifftop.server.site import Site
from clifftop.server.table import Table
from clifftop.server.views import Caller

REFUSALS: dict[int | str, Json] = {"4XX": {"model": Problem, "description": "Refused, with why."}}
# These are read straight from the request, which is far quicker than a dependency.
SEATED: Json = {"security": [{"seat": []}]}
VIEWED: Json = {
    "security": [{"seat": []}, {}],
    "parameters": [
        {
            "name": "seat",
            "in": "query",
            "description": "Whose view, among the caller’s seats; or 'public'.",
            "schema": {"type": "string"},
        }
    ],
}


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)


def address_of(connection: HTTPConnection) -> str:
    return limits.address_key(connection.client.host if connection.client else None)


def caller_of(request: Request) -> Caller:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    query = request.query_params
    return Caller(
        token.strip()[:200] if scheme.lower() == "bearer" else None,
        query.get("seat"),
        "ui" in query,
    )


def json_response(content: Any, status: int = 200) -> Response:
    return Response(
        msgspec.json.encode(content, enc_hook=str), status, media_type="application/json"
    )


def seats_or_refuse(table: Table, caller: Caller) -> list[int]:
    seats = caller.seats(table)
    if not seats:
        raise Refusal(403, "You have no seat in this game.")
    caller.viewer(table, seats)
    return seats


def state_or_refuse(table: Table, revision: int | None = None) -> State:
    if table.state is None:
        why = "was cancelled" if table.setup.cancelled else "starts when every seat is taken"
        raise Refusal(409, f"The game {why}.")
    if revision is not None and revision != table.revision:
        raise Stale
    return table.state


def mover_or_refuse(table: Table, seats: list[int]) -> int:
    if table.to_move is None or table.to_move not in seats:
        raise Refusal(
            403, "The game is over." if table.status == "over" else "It is not your turn."
        )
    return table.to_move
