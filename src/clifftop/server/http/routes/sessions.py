"""Keeps a player signed in where the page's own storage does not last, or is not shared.

The cookie opens only these routes. No other site can read their answers, or do harm by asking.
"""

import json

from fastapi import Response

from clifftop.api.routing import Routes
from clifftop.server.club import devices, models, players
from clifftop.server.http import cookies
from clifftop.server.http.answers import json_response
from clifftop.server.http.calls import HttpCall
from clifftop.table.access import Caller

private = Routes()

_UNCACHED = {"Cache-Control": "no-store"}


# Not under /api/ui, because a cookie is for the folder of the request that sets it.
@private.get("/session")
async def session(call: HttpCall) -> Response:
    """Who the token, or else the cookie, belongs to. It renews the cookie."""
    store, caller = call.site.store, call.caller if call.caller.member else await _by_cookie(call)
    player: models.SignedIn | None = None
    if caller.member and caller.token:
        named = players.named(await store.read(players.find, caller.member.id))
        player = {**named, "token": caller.token}
        if await store.read(devices.is_long_unseen, caller.member.device):
            await store.write(devices.note_seen, caller.member.device)
    response = json_response(models.Session(player=player), call.reader)
    response.headers.update(_UNCACHED)
    if player:
        cookies.keep(response, call.connection, cookies.PLAYER, player["token"])
    elif cookies.PLAYER in call.connection.cookies:
        cookies.drop(response, cookies.PLAYER)
    return response


@private.get("/manifest.webmanifest")
async def manifest(call: HttpCall) -> Response:
    """A player's home-screen app starts from a link that adds it as one of their devices."""
    content, kind = call.connection.app.state.assets.find("manifest.webmanifest")
    store, caller = call.site.store, await _by_cookie(call)
    if caller.member and caller.token:
        own = caller.member.device, caller.token, devices.FOR_AN_APP
        code = await store.read(devices.link_of, *own) or await store.change_club(
            devices.add_link, *own
        )
        content = json.dumps(json.loads(content) | {"start_url": f"./#/app/{code}"})
    return Response(content, 200, _UNCACHED, kind)


async def _by_cookie(call: HttpCall) -> Caller:
    return await call.caller_with(call.connection.cookies.get(cookies.PLAYER))
