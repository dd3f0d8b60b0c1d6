"""Keeps strangers out of every route and socket of a club that has a password."""

import base64
import hashlib
import hmac
import unicodedata
from html import escape
from urllib.parse import parse_qs, unquote

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from clifftop.core.messages import Text, msg
from clifftop.server import limits
from clifftop.server.club import keys
from clifftop.server.http import cookies
from clifftop.server.http.answers import HttpRefusal, error_response, explain
from clifftop.server.http.calls import address_of, language_asked, reader_of
from clifftop.server.http.guard import read_whole
from clifftop.table import tokens
from clifftop.table.errors import Refusal

_HEADER = "clifftop-password"
_NEEDED = msg("This club has a password. Ask whoever invited you.")
_WRONG = msg("That is not the password.")
# No file is served to a stranger, so the door has its own few styles.
_STYLE = """
:root{color-scheme:light dark;--sky:#f9dcb4,#e9927e;--paper:#fffaf0;--ink:#2f2030}
@media(prefers-color-scheme:dark){:root{--sky:#14112e,#7a3f63;--paper:#262040;--ink:#f8eedd}}
body{display:grid;place-items:center;min-height:100vh;margin:0;color:var(--ink);
background:linear-gradient(var(--sky));font:16px/1.4 system-ui,sans-serif}
form{display:grid;gap:12px;width:min(78vw,320px);padding:22px;border-radius:16px;
background:var(--paper);box-shadow:0 8px 22px #0003}
h1,p{margin:0}h1{font-family:Palatino,Georgia,serif}label{display:grid;gap:4px;font-weight:600}
input,button{box-sizing:border-box;width:100%;min-height:46px;padding:0 12px;
border:1.5px solid #8f7a78;border-radius:12px;font:inherit}
button{border-color:#c4860f;background:#ffc94d;color:#33200a;font-weight:600}
"""
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}';"
    " form-action 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
}
# With no action, the form keeps the address's fragment, and so an invite.
_PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Clifftop</title><style>{style}</style>
<main><form method="post"><h1>Clifftop</h1><p role="alert">{words}</p>
<label>{label}<input type="password" name="password" required autofocus></label>
<button>{button}</button></form></main></html>"""


def key_of(password: str) -> str:
    """A phone may add a space, or spell an accent in two parts."""
    return tokens.derived("club", unicodedata.normalize("NFC", password.strip()))


class Door:
    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app, self._key = app, key
        self._salt: str | None = None
        self._guesses = limits.RateLimit(limits.WRONG_PASSWORDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        is_page = scope["type"] == "http" and scope["path"] == "/"
        try:
            if is_page and scope["method"] == "POST":
                await (await self._let_in(connection, receive))(scope, receive, send)
                return
            if (password := connection.headers.get(_HEADER)) is not None:
                self._check(connection, unquote(password))
            elif not _is_same(connection.cookies.get(cookies.CLUB, ""), await self._pass(scope)):
                raise HttpRefusal(401, _NEEDED)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            answer = (
                _page(connection, refusal)
                if is_page
                else error_response(refusal, reader_of(connection))
            )
            await answer(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _let_in(self, connection: HTTPConnection, receive: Receive) -> Response:
        body = await read_whole(connection.scope, receive, limits.BODY_BYTES) or b""
        (password, *_) = parse_qs(body.decode(errors="replace")).get("password", [""])
        self._check(connection, password)
        response = RedirectResponse("./", 303)
        cookies.keep(response, connection, cookies.CLUB, await self._pass(connection.scope))
        return response

    def _check(self, connection: HTTPConnection, password: str) -> None:
        """An address that has guessed too often is not even told when it is right."""
        address = address_of(connection)
        self._guesses.spend(address)
        if not _is_same(key_of(password), self._key):
            raise HttpRefusal(401, _WRONG)
        self._guesses.refund(address)

    async def _pass(self, scope: Scope) -> str:
        """The cookie's value. Its salt is secret, or cookies could be used to guess at any rate."""
        if self._salt is None:
            self._salt = await scope["app"].state.site.store.change_club(keys.obtain, keys.DOOR)
        return tokens.derived(self._key, self._salt or "")


def _is_same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _page(connection: HTTPConnection, refusal: Refusal) -> Response:
    (status, words), reader = explain(refusal), reader_of(connection)
    said: dict[str, Text] = {"words": words, "label": msg("Password"), "button": msg("Come in")}
    shown = {name: escape(reader.read(text)) for name, text in said.items()}
    page = _PAGE.format(language=language_asked(connection.headers), style=_STYLE, **shown)
    return HTMLResponse(page, status, _HEADERS)
