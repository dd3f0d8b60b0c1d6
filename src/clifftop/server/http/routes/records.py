"""Opening a record, which is long work that anybody can ask for."""

from clifftop.api import jobs
from clifftop.api.routing import TEXT, Routes
from clifftop.core.messages import msg
from clifftop.server.http.calls import HttpCall
from clifftop.table import models, tokens
from clifftop.table.errors import Forbidden

public = Routes("/api", "games")


@public.post("/records", {"requestBody": TEXT}, status=201)
async def load_record(call: HttpCall) -> models.Created:
    """Opens a record as a game whose every seat is the caller’s."""
    if call.request.headers.get("sec-fetch-site") == "cross-site":
        raise Forbidden(msg("Another site cannot open a record here."))
    data = await call.request.body()
    call.site.spend_new_game(call.address)
    token, game_id = call.new_token(), tokens.new_id(call.moment().rng)
    await call.site.games.create(await call.compute(jobs.open_record, data, token, game_id))
    return {"id": game_id, "token": token, "invite": None}
