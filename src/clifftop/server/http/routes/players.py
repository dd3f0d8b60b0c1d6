"""Players: signing up, their devices and their games, and what others see of them."""

import asyncio
from typing import Annotated

from fastapi import Response

from clifftop.api.routing import SEATED, InQuery, Routes
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.server import limits
from clifftop.server.club import accounts, devices, history, keys, models, players, ratings
from clifftop.server.club.push import subscriptions
from clifftop.server.http.answers import json_response
from clifftop.server.http.calls import HttpCall
from clifftop.table import tokens

public, private = Routes("/api", "players"), Routes("/api/ui")

From = Annotated[int, InQuery("from")]
Done = dict[str, None]

_CLAIMED_AT_ONCE = 100


@public.post("/players", status=201)
async def sign_up(call: HttpCall, body: models.NewPlayer) -> models.SignedUp:
    """The token and the recovery code are given only this once."""
    call.site.spend(limits.NEW_PLAYERS, call.address)
    return await call.site.store.change_club(devices.sign_up, body)


@public.post("/devices", status=201)
async def sign_in(call: HttpCall, body: models.NewDevice) -> models.SignedIn:
    """Adds a device to the player whose link or recovery code it is."""
    call.site.spend(limits.NEW_DEVICES, call.address)
    return await call.site.store.change_club(devices.sign_in, body)


@public.get("/players")
async def find_players(call: HttpCall, name: str) -> models.FoundPlayers:
    """The first 20 whose names begin so."""
    return {"players": await call.site.store.read(players.search, name)}


@public.get("/players/{id}")
async def read_player(call: HttpCall, id: str) -> models.RatedPlayer:
    return await call.site.store.read(ratings.rated_player, id)


@public.get("/players/{id}/games", SEATED)
async def own_games(call: HttpCall, id: str, first: From = 0) -> models.OwnGames:
    """Newest first, 50 at a time."""
    return await call.site.store.read(history.own_games, call.own(id).id, first)


@public.post("/players/{id}/games", SEATED)
async def claim_games(call: HttpCall, id: str, body: models.Claims) -> models.Claimed:
    """Makes seats that were taken as a guest the player’s."""
    member = call.own(id)
    if len(body["games"]) > _CLAIMED_AT_ONCE:
        raise InvalidInput(msg("That is too many games to ask about at once."))
    return {"games": await call.site.store.change_club(accounts.claim, member, body["games"])}


@public.get("/players/{id}/devices", SEATED)
async def list_devices(call: HttpCall, id: str) -> models.Devices:
    return {"devices": await call.site.store.read(devices.listed, call.own(id))}


@public.post("/players/{id}/devices/{device}/revoke", SEATED)
async def revoke_device(call: HttpCall, id: str, device: str) -> Done:
    """Its token stops working, and so do the tokens of the seats that it took."""
    await call.site.store.change_club(devices.revoke, call.own(id).id, device)
    # The feed would tell this server too, but only after the answer has gone.
    call.site.audience.dismiss_revoked()
    return {}


@public.post("/players/{id}/links", SEATED, status=201)
async def make_link(call: HttpCall, id: str) -> models.DeviceLink:
    own = call.own(id).device, call.caller.token, devices.SHARED
    code = await call.site.store.change_club(devices.add_link, *own)
    return {"code": code, "seconds": devices.LINK_SECONDS[devices.SHARED]}


@public.post("/players/{id}/recovery", SEATED)
async def renew_recovery_code(call: HttpCall, id: str) -> models.RecoveryCode:
    """The old one stops working."""
    return {"recovery": await call.site.store.change_club(players.renew_recovery, call.own(id).id)}


@public.get("/players/{id}/export", SEATED)
async def export_player(call: HttpCall, id: str) -> Response:
    """All that is kept about the player, with the records of their games."""
    member = call.own(id)
    call.site.spend(limits.EXPORTS, call.address)
    return json_response(
        await call.site.store.read(accounts.export, member, slow=True), call.reader
    )


@public.post("/players/{id}/delete", SEATED)
async def delete_player(call: HttpCall, id: str) -> Done:
    await call.site.store.change_club(accounts.remove, call.own(id).id)
    return {}


@private.post("/links")
async def owner_of_link(call: HttpCall, body: models.NewDevice) -> models.Named:
    """Whom a link would sign in. Asking does not use it up."""
    return await call.site.store.read(devices.owner_of_link, body["code"])


@private.get("/players/{id}/profile")
async def profile(call: HttpCall, id: str) -> models.Profile:
    is_own = call.caller.player == id
    return await call.site.store.read(history.profile, id, is_own, call.caller.translations)


@private.get("/players/{id}/history")
async def past_games(call: HttpCall, id: str, first: From = 0) -> models.History:
    await call.site.store.read(players.find, id)
    asked = id, first, call.caller.player == id, call.caller.translations
    return await call.site.store.read(history.past_games, *asked)


@private.get("/players/{id}/news")
async def news(call: HttpCall, id: str) -> models.PlayerNews:
    return await call.site.store.read(history.news, call.own(id).id, call.caller.translations)


@private.get("/games/{id}/ratings")
async def rating_changes(call: HttpCall, id: str) -> list[models.RatingChange]:
    return await call.site.store.read(ratings.changes_by, id) if tokens.is_id(id) else []


@private.get("/push/key")
async def push_key(call: HttpCall) -> models.PushKey:
    store = call.site.store
    if (pem := await store.read(keys.find, keys.PUSH)) is None:
        new = await asyncio.to_thread(subscriptions.new_signing_key)
        pem = await store.change_club(keys.obtain, keys.PUSH, lambda: new)
    return {"key": await asyncio.to_thread(subscriptions.public_key, pem)}


@private.post("/push")
async def subscribe(call: HttpCall, body: models.Subscribe) -> Done:
    """For this device. Null ends its notifications."""
    member, push = call.member, None
    if (subscription := body["subscription"]) is not None:
        subscriptions.check(subscription, call.site.settings.push_services)
        push = subscriptions.Push(subscription, call.language, call.request.url.hostname or "")
    await call.site.store.change_club(subscriptions.subscribe, member, push)
    return {}
