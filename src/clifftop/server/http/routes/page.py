"""What only our page asks for, to list, set up and draw games."""

import asyncio
import io
from typing import Annotated

import segno
from fastapi import Query

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.state import GameJson
from clifftop.core.system import launcher
from clifftop.games import GAMES
from clifftop.server import limits
from clifftop.server.http.calls import Call
from clifftop.server.http.models import Link
from clifftop.server.http.routing import Routes
from clifftop.server.live.rows import read_data
from clifftop.server.store import statements
from clifftop.table import seating, tokens, views
from clifftop.table.access import Caller
from clifftop.table.models import Frame, HeldGames, Invite, Summary
from clifftop.table.study import catalog
from clifftop.table.study.models import Catalog, Level, Prepare, Readiness

private = Routes("/api/ui")


@private.get("/catalog")
async def read_catalog(call: Call) -> Catalog:
    guests: list[Level] = [
        {
            "name": kind,
            "title": kind.removeprefix("bot:"),
            "blurb": msg("A guest bot, from {file}.", file=plugin.path.name),
            "rung": False,
        }
        for kind, plugin in call.site.guests.offered.items()
    ]
    shared_url = call.site.settings.shared_url
    return {
        "games": [catalog.facts(game, guests) for game in GAMES.values()],
        "shared_url": shared_url,
        "command": None if shared_url else launcher.command(),
    }


@private.get("/catalog/{game}", fixed=True)
async def reference(call: Call, game: str, rules: str | None = None) -> GameJson:
    return catalog.reference(call.game(game), rules)


@private.post("/catalog/{game}/prepare")
async def prepare(call: Call, game: str, body: Prepare) -> Readiness:
    """Starts compiling while a player is still choosing, and says whether it is done."""
    found, position = call.game(game), body.get("position")
    state = found.rules.parse(position) if position else found.new(body.get("options", {}))
    return {"ready": call.site.engines.prepare(found, found.engine.variant(state)).done()}


@private.post("/summaries")
async def summaries(call: Call, body: HeldGames) -> list[Summary]:
    held = body["games"]
    if len(held) > limits.SUMMARIES:
        raise InvalidInput(msg("That is too many games to ask about at once."))
    games = await _summaries(call, held)
    rematches = {rematch["id"]: (rematch, g["id"]) for g in games if (rematch := g["rematch"])}
    for following in await _summaries(
        call, {new: held[old] for new, (_, old) in rematches.items()}
    ):
        rematch, _ = rematches[following["id"]]
        rematch["status"], rematch["seated"] = following["status"], bool(following["you"])
    return games


async def _summaries(call: Call, held: dict[str, str | None]) -> list[Summary]:
    ids, found = list(filter(tokens.is_id, held)), []
    for row in await call.site.store.read(statements.rows_of, ids) if ids else ():
        data, token = read_data(row.data), held[row.id]
        caller = Caller(token and tokens.checked(token), translations=call.caller.translations)
        found.append(views.summary(row.id, data.setup, data.summary, row.updated, caller))
    return found


@private.post("/games/{id}/invite")
async def check_invite(call: Call, id: str, body: Invite) -> dict[str, None]:
    """By POST, so that the invite stays out of URLs. It takes no seat."""
    seating.check_invite(await call.table(id), body["invite"])
    return {}


@private.post("/qr")
async def qr_code(call: Call, body: Link) -> list[str]:
    """By POST, so that the invite in the link stays out of URLs."""
    if len(body["link"]) > limits.LINK_LENGTH:
        raise InvalidInput(msg("That link is too long for a QR code."))
    code = segno.make(body["link"].encode(errors="replace"), error="l", micro=False)
    code.save(rows := io.StringIO(), kind="txt", border=0)
    return rows.getvalue().split()


@private.get("/games/{id}/frames")
async def frames(call: Call, id: str, first: Annotated[int, Query(ge=0, le=10**9)]) -> list[Frame]:
    return await asyncio.to_thread(views.frames, await call.table(id), call.caller, first)
