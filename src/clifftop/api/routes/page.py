"""What only our page asks for, to list, set up and draw games."""

import io
from typing import Annotated

from clifftop.api.calls import Call
from clifftop.api.models import Link
from clifftop.api.routing import InQuery, Routes
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.state import GameJson
from clifftop.table import seating, tokens, views
from clifftop.table.access import Caller
from clifftop.table.models import Frame, HeldGames, Invite, Summary
from clifftop.table.study import catalog
from clifftop.table.study.models import Prepare, Readiness

private = Routes("/api/ui")

_SUMMARIES = 100
_LINK_LENGTH = 500  # for a QR code


@private.get("/catalog/{game}", fixed=True)
async def reference(call: Call, game: str, rules: str | None = None) -> GameJson:
    return catalog.reference(call.game(game), rules)


@private.post("/catalog/{game}/prepare")
async def prepare(call: Call, game: str, body: Prepare) -> Readiness:
    """Starts readying an engine while a player is still choosing, and says whether it is done."""
    found, position = call.game(game), body.get("position")
    state = found.rules.parse(position) if position else found.new(body.get("options", {}))
    return {"ready": call.prepare(found, found.engine.variant(state))}


@private.post("/summaries")
async def summaries(call: Call, body: HeldGames) -> list[Summary]:
    held = body["games"]
    if len(held) > _SUMMARIES:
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
    found, callers = [], dict[str | None, Caller]()
    for game in await call.listed(list(filter(tokens.is_id, held))):
        if (token := held[game.id]) not in callers:
            callers[token] = await call.caller_with(token and tokens.checked(token))
        found.append(views.summary(*game, callers[token]))
    return found


@private.post("/games/{id}/invite")
async def check_invite(call: Call, id: str, body: Invite) -> dict[str, None]:
    """By POST, so that the invite stays out of URLs. It takes no seat."""
    seating.check_invite(await call.table(id), call.caller, body["invite"])
    return {}


@private.post("/qr")
async def qr_code(call: Call, body: Link) -> list[str]:
    """By POST, so that the invite in the link stays out of URLs."""
    import segno  # A browser would otherwise load it before every game.

    if len(body["link"]) > _LINK_LENGTH:
        raise InvalidInput(msg("That link is too long for a QR code."))
    code = segno.make(body["link"].encode(errors="replace"), error="l", micro=False)
    code.save(rows := io.StringIO(), kind="txt", border=0)
    return rows.getvalue().split()


@private.get("/games/{id}/frames")
async def frames(call: Call, id: str, first: Annotated[int, InQuery("first")]) -> list[Frame]:
    return await call.replay(views.frames, await call.table(id), call.caller, first)
