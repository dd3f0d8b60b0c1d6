"""Keeps strangers out of every route and socket of a club that has a password."""

import hmac
import unicodedata
from urllib.parse import parse_qs, unquote_to_bytes

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from clifftop.core.messages import msg
from clifftop.server import limits
from clifftop.server.club import keys
from clifftop.server.http import cookies
from clifftop.server.http.answers import HttpRefusal, error_response
from clifftop.server.http.calls import address_of, reader_of
from clifftop.server.http.door_page import door_page
from clifftop.server.http.guard import read_whole
from clifftop.server.store.store import Store
from clifftop.table import tokens
from clifftop.table.errors import Refusal

_HEADER = "clifftop-password"  # for programs, percent-encoded
_NEEDED = msg("This club has a password. Ask whoever invited you.")
_WRONG = msg("That password is wrong. Try again.")
_ALWAYS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def key_of(password: str) -> str:
    """A phone may add a space, or spell an accent in two parts."""
    return tokens.derived("club", unicodedata.normalize("NFC", password.strip()))


class Door:
    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app, self._key = app, key
        self._pass: str | None = None
        self._guesses = limits.RateLimit(limits.WRONG_PASSWORDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            is_visit = scope["type"] != "lifespan"
            answer = await self._answer(HTTPConnection(scope), receive) if is_visit else None
        except ClientDisconnect:
            return
        if answer is not None:
            answer.headers.update(_ALWAYS)
        await (answer or self._app)(scope, receive, send)

    async def _answer(self, connection: HTTPConnection, receive: Receive) -> Response | None:
        """None for somebody who may go on."""
        is_page = connection.scope["type"] == "http" and connection.scope["path"] == "/"
        try:
            if is_page and connection.scope["method"] == "POST":
                return await self._take_form(connection, receive)
            if (header := connection.headers.get(_HEADER)) is not None:
                password = unquote_to_bytes(header.encode("latin-1")).decode(errors="replace")
                self._check(connection, password)
            elif not await self._has_pass(connection):
                raise HttpRefusal(401, _NEEDED)
        except Refusal as refusal:
            if is_page:
                return door_page(connection, refusal)
            return error_response(refusal, reader_of(connection))
        return None

    async def _take_form(self, connection: HTTPConnection, receive: Receive) -> Response:
        body = await read_whole(connection.scope, receive, limits.BODY_BYTES) or b""
        (password, *_) = parse_qs(body.decode(errors="replace")).get("password", [""])
        self._check(connection, password)
        response = RedirectResponse("./", 303)
        cookies.keep(response, connection, cookies.CLUB, await self._find_pass(connection))
        return response

    def _check(self, connection: HTTPConnection, password: str) -> None:
        """An address that has guessed too often is not even told when it is right."""
        address = address_of(connection)
        self._guesses.spend(address)
        if not _is_same(key_of(password), self._key):
            raise HttpRefusal(401, _WRONG)
        self._guesses.refund(address)

    async def _has_pass(self, connection: HTTPConnection) -> bool:
        given = connection.cookies.get(cookies.CLUB)
        return given is not None and _is_same(given, await self._find_pass(connection))

    async def _find_pass(self, connection: HTTPConnection) -> str:
        """The cookie's value. Its salt is secret, or cookies could be used to guess at any rate."""
        if self._pass is None:
            store: Store = connection.app.state.site.store
            # Reading first lets members in while the database takes no changes.
            salt = await store.read(keys.find, keys.DOOR)
            salt = salt or await store.change_club(keys.obtain, keys.DOOR)
            self._pass = tokens.derived(self._key, salt)
        return self._pass


def _is_same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
