"""What wraps every request: the limit on its body, and the headers that protect the page."""

import msgspec
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clifftop.core.records import MAX_RECORD_BYTES
from clifftop.server import limits, metrics

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_FOR_THE_API = [*_ALWAYS, (b"cache-control", b"no-store")]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        extra = _FOR_THE_API if scope["path"].startswith("/api/") else _ALWAYS

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        limit = MAX_RECORD_BYTES if scope["path"] == "/api/records" else limits.BODY_BYTES
        try:
            body = await _read_body(scope, receive, limit)
        except ClientDisconnect:
            return  # A request that was cut off was never made.
        if body is None:
            await _refuse(send_guarded, limit)
            return
        waiting = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        await self._app(scope, replay, send_guarded)


async def _read_body(scope: Scope, receive: Receive, limit: int) -> bytes | None:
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


async def _refuse(send: Send, limit: int) -> None:
    metrics.REFUSALS.labels(413).inc()
    body = msgspec.json.encode({"detail": f"That is too long: the limit is {limit // 1024} kB."})
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body})
