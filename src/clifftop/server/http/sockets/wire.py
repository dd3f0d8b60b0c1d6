"""What every socket has in common: who may open one, its pings, and how it is refused."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Protocol
from urllib.parse import urlsplit

from fastapi import WebSocket, WebSocketDisconnect

from clifftop.core.messages import ENGLISH
from clifftop.server.http.answers import encode, explain
from clifftop.server.http.calls import HttpCall
from clifftop.server.http.models import ErrorMessage, PingMessage
from clifftop.table.errors import Refusal

IN_SCOPE = "clifftop.wire"

_PING = encode(PingMessage(type="ping"), ENGLISH)
_PING_SECONDS = 3


class Wire(Protocol):
    """A short cut past ASGI, whose queues and tasks would cost more than the move itself."""

    on_message: Callable[[bytes], None] | None
    on_writable: Callable[[], None] | None
    is_writable: bool

    def send_now(self, text: bytes) -> None: ...

    def interrupt(self) -> None:
        """Makes ASGI's `receive` report the end, so that the socket can be refused."""


@asynccontextmanager
async def accepted(socket: WebSocket, call: HttpCall) -> AsyncIterator[Wire]:
    """A refusal inside it is sent as the socket's last message."""
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        await socket.accept()
        try:
            yield socket.scope["extensions"].pop(IN_SCOPE)
        except Refusal as refusal:
            status, words = explain(refusal)
            last = ErrorMessage(type="error", detail=call.reader.read(words))
            await socket.send_text(encode(last, call.reader).decode())
            await socket.close(4000 + status)


def is_own_page(socket: WebSocket, call: HttpCall) -> bool:
    """Browsers name the page that opens a socket. Other programs do not, and are welcome."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    hosts = (socket.headers.get("host", ""), urlsplit(call.site.settings.shared_url or "").netloc)
    return origin.lower().partition("://")[2] in {host.lower() for host in hosts if host}


class _Pinger:
    __slots__ = ("_wire", "timer")

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._wait()

    def _wait(self) -> None:
        self.timer = asyncio.get_running_loop().call_later(_PING_SECONDS, self._ping)

    def _ping(self) -> None:
        self._wait()
        if self._wire.is_writable:
            self._wire.send_now(_PING)


async def pinging_until_closed(socket: WebSocket, wire: Wire) -> None:
    """Any message that came before `on_message` was set is handed to it too."""
    pinger = _Pinger(wire)
    try:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if wire.on_message:
                wire.on_message(message.get("bytes") or (message.get("text") or "").encode())
    finally:
        pinger.timer.cancel()
        wire.on_message = wire.on_writable = None
