"""What wraps every request: the limit on its body, and the headers that protect the page."""

import re

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clifftop.api.routes.study import WHOLE_STUDIES
from clifftop.core.messages import msg
from clifftop.core.records import MAX_RECORD_BYTES
from clifftop.server import limits
from clifftop.server.http.answers import HttpRefusal, error_response
from clifftop.server.http.calls import reader_of
from clifftop.table.study.trees import MAX_STUDY_BYTES

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
_FOR_A_PART = [(b"x-content-type-options", b"nosniff")]
_USUAL = [
    *_FOR_A_PART,
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
]
_FOR_THE_API = [*_USUAL, (b"cache-control", b"no-store")]
# Only a document or a worker has policies of its own. The page's parts run under the page's.
_PART = re.compile(r"/static/.*(?<!worker)(?<!/notifications)\.(js|css|woff2)")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    *_headers(scope["path"], message["status"]),
                ]
            await send(message)

        limit = _body_limit(scope["path"])
        try:
            body = await read_whole(scope, receive, limit)
        except ClientDisconnect:
            return  # A request that was cut off was never made.
        if body is None:
            words = msg("That is too long: the limit is {size} kB.", size=limit // 1024)
            refusal = error_response(HttpRefusal(413, words), reader_of(HTTPConnection(scope)))
            await refusal(scope, receive, send_guarded)
            return
        waiting = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        await self._app(scope, replay, send_guarded)


def _headers(path: str, status: int) -> list[tuple[bytes, bytes]]:
    if path.startswith("/api/"):
        return _FOR_THE_API
    return _FOR_A_PART if status == 200 and _PART.fullmatch(path) else _USUAL


def _body_limit(path: str) -> int:
    if path.startswith(WHOLE_STUDIES):
        return MAX_STUDY_BYTES
    return MAX_RECORD_BYTES if path == "/api/records" else limits.BODY_BYTES


async def read_whole(scope: Scope, receive: Receive, limit: int) -> bytes | None:
    """None as soon as it is known to be too long."""
    if any(name == b"content-length" and int(value) > limit for name, value in scope["headers"]):
        return None
    body, more = b"", True
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body, more = body + message.get("body", b""), message.get("more_body", False)
    return body if len(body) <= limit else None
