"""Opening a record, which is long work that anybody can ask for."""

from dataclasses import replace

from clifftop.api import jobs
from clifftop.api.routing import TEXT, Routes
from clifftop.server import limits
from clifftop.server.http.bodies import read_body
from clifftop.server.http.calls import HttpCall
from clifftop.table import membership, models

public = Routes("/api", "games")


@public.post("/records", {"requestBody": TEXT}, status=201)
async def load_record(call: HttpCall) -> models.Created:
    """Opens a record as a game whose every seat is the caller’s."""
    data = await read_body(call.request, bytes)
    call.site.spend(limits.NEW_GAMES, call.address)
    game_id, token = call.new_seat()
    table = await call.compute(jobs.open_record, data, token, game_id)
    await call.site.games.create(
        replace(table, setup=membership.held(table.setup, call.caller.member))
    )
    return {"id": game_id, "token": token, "invite": None}
