"""The socket that follows a game.

It sends the newest state, not each in turn, so a client that stops reading holds up only itself.
"""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from clifftop.server.audience import Room, Watcher
from clifftop.server.errors import NoSuchGame, Refusal
from clifftop.server.routes.common import address_of, site_of
from clifftop.server.site import Site
from clifftop.server.views import Caller

router = APIRouter()

_PING = '{"type":"ping"}'
_PING_SECONDS = 3
_GREETING_SECONDS = 10


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    site = site_of(socket)
    if not _is_own_page(socket, site):
        await socket.close()
        return
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        await socket.accept()
        try:
            with site.audience.admitted(address_of(socket)):
                await _follow(socket, site, id)
        except Refusal as refusal:
            await socket.send_text(
                msgspec.json.encode({"type": "error", "detail": refusal.detail}).decode()
            )
            await socket.close(4000 + refusal.status)


def _is_own_page(socket: WebSocket, site: Site) -> bool:
    """Browsers name the page that opens a socket. Other programs do not, and are welcome."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    hosts = (socket.headers.get("host", ""), urlsplit(site.settings.shared_url or "").netloc)
    return origin.lower().partition("://")[2] in {host.lower() for host in hosts if host}


async def _greeting(socket: WebSocket) -> Caller:
    async with asyncio.timeout(_GREETING_SECONDS):
        message = await socket.receive()
    with suppress(ValueError, RecursionError):
        fields = msgspec.json.decode(message.get("text") or message.get("bytes") or "")
        if isinstance(fields, dict) and isinstance(fields.get("token"), str | None):
            seat = fields.get("seat")
            return Caller(
                fields.get("token"), None if seat is None else str(seat), bool(fields.get("ui"))
            )
    raise Refusal(422, 'The first message is {"token": …}, with a seat’s token or null.')


async def _follow(socket: WebSocket, site: Site, game_id: str) -> None:
    caller = await _greeting(socket)
    table = await site.tables.get(game_id)
    watcher = Watcher(caller.seats(table))
    caller.viewer(table, watcher.seats)
    with site.audience.watching(table, watcher) as room:
        # From here on no change is missed; this catches one made just before.
        await site.tables.get(game_id)
        room.elsewhere = await site.audience.elsewhere(table)
        watcher.has_news.set()
        closed = asyncio.create_task(_until_closed(socket, watcher))
        try:
            await _send_changes(socket, site, room, caller, watcher, closed)
        finally:
            closed.cancel()


async def _until_closed(socket: WebSocket, watcher: Watcher) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
    watcher.has_news.set()


async def _send_changes(
    socket: WebSocket,
    site: Site,
    room: Room,
    caller: Caller,
    watcher: Watcher,
    closed: asyncio.Task[None],
) -> None:
    loop, sent = asyncio.get_running_loop(), None
    timer: asyncio.TimerHandle

    def tick() -> None:
        nonlocal timer
        timer = loop.call_later(_PING_SECONDS, tick)
        watcher.has_news.set()

    timer = loop.call_later(_PING_SECONDS, tick)
    try:
        while await watcher.has_news.wait() and not closed.done():
            watcher.has_news.clear()
            if room.is_gone:
                raise NoSuchGame
            compiling = caller.ui and site.computer.is_compiling_for(room.table)
            latest = room.table.revision, room.here, room.elsewhere, compiling
            await socket.send_text(_PING if latest == sent else _message(site, room, caller))
            sent = latest
    finally:
        timer.cancel()


def _message(site: Site, room: Room, caller: Caller) -> str:
    return msgspec.json.encode(
        {"type": "game", **site.game_json(room.table, caller)}, enc_hook=str
    ).decode()
