"""uvicorn's protocols, with the limits that it lacks on what a client sends and leaves unread."""

import asyncio
import functools
import math
import time
from collections.abc import Callable
from typing import Any, cast

from starlette.datastructures import Headers
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

from clifftop.api import languages
from clifftop.core.messages import msg
from clifftop.server import limits
from clifftop.server.hosting import frames
from clifftop.server.hosting.connections import Connection, Connections
from clifftop.server.http.answers import HttpRefusal, error_response
from clifftop.server.http.calls import language_asked
from clifftop.server.http.sockets import wire
from clifftop.server.settings import Settings
from clifftop.table.errors import Refusal

_SLICE_BYTES = 4096  # The limits are checked after the parser has had this much.


@functools.cache
def _connections() -> Connections:
    return Connections(Settings.imported().rate_limit)


class Http(HttpToolsProtocol):
    _is_receiving = False
    _header_bytes = 0  # since the last of any body, so that a chunked one's trailers count too
    _answering: RequestResponseCycle | None = None  # `cycle` is the last to arrive

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        peer = self.client[0] if self.client else ""
        self._proxies = cast(ProxyHeadersMiddleware, self.app).trusted_hosts
        self._connection = Connection(transport, peer, self._explain)
        self._begin_request()
        _connections().add(self._connection)
        if peer not in self._proxies:
            _connections().count(self._connection, peer)

    def connection_lost(self, exc: Exception | None) -> None:
        _connections().remove(self.transport)
        self._connection.on_refusal = None
        self._abandon()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and not self.transport.is_closing() and self.transport.get_protocol() is self:
            size = min(_SLICE_BYTES, limits.HEADER_BYTES - self._header_bytes)
            piece, data = data[:size], data[size:]
            self._begin_request()
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes >= limits.HEADER_BYTES:
                size = limits.HEADER_BYTES // 1024
                words = msg("The headers are too long: the limit is {size} kB.", size=size)
                self._connection.refuse(HttpRefusal(431, words))
            elif len(self.pipeline) > limits.PIPELINED_REQUESTS:
                self._connection.reset()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._begin_request()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        super().on_headers_complete()
        host = self._connection.peer
        forwarded = b",".join(value for name, value in self.headers if name == b"x-forwarded-for")
        if forwarded and host in self._proxies:
            host = self._proxies.get_trusted_client_address(forwarded.decode("latin-1"))[0] or host
        _connections().count(self._connection, host)
        if self.parser.should_upgrade() and (self._has_body() or self._is_behind()):
            # The parser skips such a body, so the request would pass for whole without it.
            words = msg("An upgrade must come alone, and with no body.")
            self._connection.refuse(HttpRefusal(400, words))

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._is_receiving, self._header_bytes = False, 0
        self._await_request()

    def on_response_complete(self) -> None:
        self._answering = None
        super().on_response_complete()
        self._await_request()

    def handle_websocket_upgrade(self) -> None:
        if not self.transport.is_closing():
            self._connection.on_refusal, self._connection.due = None, math.inf
            super().handle_websocket_upgrade()
            del self.parser  # It refers back to this protocol, which has no more to do.

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _has_body(self) -> bool:
        fields = dict(self.headers)
        return b"transfer-encoding" in fields or int(fields.get(b"content-length", 0)) > 0

    def _is_behind(self) -> bool:
        """Whether a request before the one that is arriving has yet to be answered."""
        return self._answering is not None and self._answering.scope is not self.scope

    def _begin_request(self) -> None:
        if not self._is_receiving:
            self._is_receiving = True
            self._connection.due = time.monotonic() + limits.REQUEST_SECONDS

    def _await_request(self) -> None:
        if not self._is_receiving:
            wait = math.inf if self._answering else limits.IDLE_SECONDS
            self._connection.due = time.monotonic() + wait

    def _explain(self, refusal: Refusal) -> None:
        """Answers the request that is arriving, unless that could pass for another's answer."""
        is_answered = self.cycle and self.cycle.scope is self.scope and self.cycle.response_started
        is_open = not self.transport.is_closing()
        if is_open and self._is_receiving and self.scope and not (is_answered or self._is_behind()):
            language = language_asked(Headers(raw=self.headers))
            answer = error_response(refusal, languages.reader_in(language))
            headers = b"".join(b"%b: %b\r\n" % header for header in answer.raw_headers)
            self.transport.write(
                b"%b%bconnection: close\r\n\r\n%b"
                % (STATUS_LINE[answer.status_code], headers, bytes(answer.body))
            )
        self._abandon()

    def _abandon(self) -> None:
        if self._answering:
            self._answering.disconnected = True
            self._answering.message_event.set()


class WebSocket(WebSocketsSansIOProtocol):
    """It is also the `Wire` of its socket."""

    on_message: Callable[[bytes], None] | None = None
    on_writable: Callable[[], None] | None = None
    is_writable = True
    _is_between_messages = True  # Once that is in doubt, the library reads everything.

    def send_now(self, text: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(frames.text_frame(text))

    def interrupt(self) -> None:
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, object], self.scope["extensions"])[wire.IN_SCOPE] = self

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would be a tenth of a socket's memory."""
        super().start_keepalive()
        self.request.headers.clear()
        self.response.headers.clear()

    def send_receive_event_to_app(self) -> None:
        if self.on_message is None or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        data, self.frames = b"".join(self.frames), []
        self.on_message(data)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.is_writable = False

    def resume_writing(self) -> None:
        super().resume_writing()
        self.is_writable = True
        if self.on_writable:
            self.on_writable()

    def connection_lost(self, exc: Exception | None) -> None:
        _connections().remove(self.transport)
        super().connection_lost(exc)
        self.conn.parser.close()  # a generator, and so a cycle

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated and not frames.is_one_short_message(data):
            self._is_between_messages = False
        is_plain = self._is_between_messages and data[0] == frames.WHOLE_TEXT
        if is_plain and self.on_message and self.conn.state is OPEN and self.queue.empty():
            self.on_message(frames.short_payload(data))
        else:
            super().data_received(data)
        self._drop_if_swamped()

    def _drop_if_swamped(self) -> None:
        """Answers to a client that never reads, and empty parts of a message, would pile up."""
        is_deaf = self.transport.get_write_buffer_size() > limits.UNREAD_BYTES
        if is_deaf or len(self.frames) > limits.SOCKET_MESSAGE_BYTES:
            self.transport.abort()
