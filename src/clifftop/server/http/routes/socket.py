"""The socket that follows a game.

It sends the newest state, not each in turn, so a client that stops reading holds up only itself.
"""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from clifftop.api import languages
from clifftop.api.errors import NoSuchGame
from clifftop.core.messages import ENGLISH, msg
from clifftop.server.http.answers import HttpRefusal, encode, explain
from clifftop.server.http.calls import HttpCall
from clifftop.server.http.models import ErrorMessage, Greeting, PingMessage
from clifftop.server.live.audience import Room, Watcher
from clifftop.server.live.site import Site
from clifftop.table.access import Caller
from clifftop.table.errors import Refusal

router = APIRouter()

_PING = encode(PingMessage(type="ping"), ENGLISH).decode()
_PING_SECONDS = 3
_GREETING_SECONDS = 10


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    call = HttpCall(socket)
    if not _is_own_page(socket, call.site):
        await socket.close()
        return
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        await socket.accept()
        try:
            with call.site.audience.admitted(call.address):
                _introduce(call, await _greeting(socket))
                await _follow(socket, call, id)
        except Refusal as refusal:
            status, words = explain(refusal)
            last = ErrorMessage(type="error", detail=call.reader.read(words))
            await socket.send_text(encode(last, call.reader).decode())
            await socket.close(4000 + status)


def _is_own_page(socket: WebSocket, site: Site) -> bool:
    """Browsers name the page that opens a socket. Other programs do not, and are welcome."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    hosts = (socket.headers.get("host", ""), urlsplit(site.settings.shared_url or "").netloc)
    return origin.lower().partition("://")[2] in {host.lower() for host in hosts if host}


async def _greeting(socket: WebSocket) -> Greeting:
    async with asyncio.timeout(_GREETING_SECONDS):
        message = await socket.receive()
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(message.get("text") or message.get("bytes") or "", type=Greeting)
    example = '{"token": …}'
    raise HttpRefusal(
        422, msg("The first message is {example}, with a seat’s token or null.", example=example)
    )


def _introduce(call: HttpCall, greeting: Greeting) -> None:
    """A browser cannot set a socket's headers, so the greeting says what they would."""
    if wanted := greeting.get("language"):
        call.reader = languages.reader_in(languages.language_of(wanted))
    seat, translations = greeting.get("seat"), call.reader.translations
    call.caller = Caller(greeting.get("token"), None if seat is None else str(seat), translations)
    call.is_our_page = bool(greeting.get("ui"))


async def _follow(socket: WebSocket, call: HttpCall, game_id: str) -> None:
    site, caller, table = call.site, call.caller, await call.table(game_id)
    watcher = Watcher(caller.seats(table))
    caller.viewer(table, watcher.seats)
    with site.audience.watching(table, watcher) as room:
        # From here on no change is missed; this catches one made just before.
        await site.games.get(game_id)
        room.elsewhere = await site.audience.elsewhere(table)
        watcher.has_news.set()
        closed = asyncio.create_task(_until_closed(socket, watcher))
        try:
            await _send_changes(socket, call, room, watcher, closed)
        finally:
            closed.cancel()


async def _until_closed(socket: WebSocket, watcher: Watcher) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
    watcher.has_news.set()


async def _send_changes(
    socket: WebSocket, call: HttpCall, room: Room, watcher: Watcher, closed: asyncio.Task[None]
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
            compiling = call.is_our_page and call.site.computer.is_compiling_for(room.table)
            latest = room.table.revision, room.here, room.elsewhere, compiling
            await socket.send_text(_PING if latest == sent else _message(call, room))
            sent = latest
    finally:
        timer.cancel()


def _message(call: HttpCall, room: Room) -> str:
    """For our page, it is a `GameMessage`."""
    game = call.view(call.at(room.table))
    return encode({"type": "game", **game}, call.reader).decode()
