"""The socket that follows a game, and takes moves for it.

It sends the newest state, not each in turn, so a client that stops reading holds up only itself.
"""

import asyncio
import logging
from contextlib import suppress
from gettext import NullTranslations
from typing import cast

import msgspec
from fastapi import APIRouter, WebSocket

from clifftop.api import languages
from clifftop.api.errors import OverLimit
from clifftop.api.routes.games import stored_move
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import msg
from clifftop.server import limits, metrics
from clifftop.server.http.answers import HttpRefusal, encode, explain
from clifftop.server.http.bodies import read_json
from clifftop.server.http.calls import HttpCall
from clifftop.server.http.models import Greeting, MoveMessage, RefusedMessage
from clifftop.server.http.sockets.wire import Wire, accepted, is_own_page, pinging_until_closed
from clifftop.server.live.audience import Room, Watcher
from clifftop.server.live.bulletins import Bulletin
from clifftop.table import tokens, views
from clifftop.table.access import Caller
from clifftop.table.errors import Refusal
from clifftop.table.models import Move

log = logging.getLogger("clifftop")
router = APIRouter()

_GREETING_SECONDS = 10
_MOVE = msgspec.json.Decoder(MoveMessage)
_movers: set[asyncio.Task[None]] = set()  # the loop itself would let go of them


# Starlette's kind of route, as FastAPI's would hold 5 kB more for each open socket.
@router.websocket_route("/api/games/{id}/live")
async def live(socket: WebSocket) -> None:
    call, id = HttpCall(socket), socket.path_params["id"]
    if not is_own_page(socket, call):
        await socket.close()
        return
    site = call.site
    async with accepted(socket, call) as wire:
        with site.audience.admitted(call.address):
            _introduce(call, await _greeting(socket))
            await call.identify()
            follower, table = _Follower(call, wire, id), await call.table(id)
            with site.audience.watching(table, follower.watcher()) as room:
                await follower.enter(room)
                await pinging_until_closed(socket, wire)
            if follower.dismissal:
                raise follower.dismissal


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


class _Follower:
    __slots__ = (
        "_call",
        "_id",
        "_is_ready",
        "_moves",
        "_own",
        "_seats",
        "_sent",
        "_wire",
        "dismissal",
    )

    def __init__(self, call: HttpCall, wire: Wire, game_id: str) -> None:
        self._call, self._wire, self._id = call, wire, game_id
        self._is_ready = False
        self._sent: object = None
        self._moves: list[bytes] = []  # the first is being made
        self._seats: object = None  # the game's, from which `_own` was made
        self._own: tuple[tuple[int | None, NullTranslations], bytes]
        self.dismissal: Refusal | None = None

    def watcher(self) -> Watcher:
        caller = self._call.caller
        device = caller.member.device if caller.member else tokens.device_of(caller.token or "")
        return Watcher(caller.seats, self._tell, self._dismiss, device)

    async def enter(self, room: Room) -> None:
        # From here on no change is missed; these catch one made just before.
        site = self._call.site
        await self._call.identify()
        await site.games.get(self._id)
        room.elsewhere = await site.audience.elsewhere(room.table)
        self._wire.on_message, self._wire.on_writable = self._hear, room.wake
        self._is_ready = True
        self._tell(room)
        room.encoded.clear()

    def _dismiss(self, why: Refusal) -> None:
        self._is_ready, self.dismissal, self._wire.on_message = False, why, None
        self._wire.interrupt()

    def _tell(self, room: Room) -> None:
        call = self._call
        compiling = call.is_our_page and call.site.computer.is_compiling_for(room.table)
        latest = room.table.revision, room.here, room.elsewhere, compiling
        if latest != self._sent and self._is_ready and self._wire.is_writable:
            self._sent = latest
            try:
                self._wire.send_now(self._message(room, compiling))
            except Refusal as refusal:
                self._dismiss(refusal)

    def _message(self, room: Room, compiling: bool) -> bytes:
        """For our page, it is a `GameMessage`. Most of it is encoded once for all who share it."""
        call, caller, table = self._call, self._call.caller, room.table
        if table.setup.seats is not self._seats:
            state = views.own_state(table, caller)
            key = views.shared_viewer(table, caller, state["you"]), caller.translations
            self._own = key, encode(state, call.reader)[1:]
            # One who holds several seats sees the hand of whichever is to move.
            self._seats = None if len(state["you"]) > 1 else table.setup.seats
        key, own = self._own
        if (shared := room.encoded.get(key)) is None:
            if key not in room.bulletins:
                room.bulletins[key] = Bulletin(*key)
            shared = room.encoded[key] = room.bulletins[key].encode(table, room.present, call.now())
        if not call.is_our_page:
            return b'{"type":"game",%b,%b' % (shared, own)
        ui = views.for_the_page(
            table, caller, call.now(), build=call.site.build, compiling=compiling
        )
        ui_json = encode(ui, room.bulletins[key].reader)
        return b'{"type":"game",%b,"ui":%b,%b' % (shared, ui_json, own)

    def _hear(self, data: bytes) -> None:
        if len(self._moves) >= limits.WAITING_MOVES:
            self._refuse(OverLimit(msg("Wait for the answer to one move before sending more.")))
            return
        self._moves.append(data)
        if len(self._moves) == 1:
            _movers.add(task := asyncio.create_task(self._make_moves()))
            task.add_done_callback(_movers.discard)

    async def _make_moves(self) -> None:
        while self._moves:
            try:
                if (move := _read_move(self._moves[0])) and not self.dismissal:
                    await stored_move(self._call, self._id, move)
            except (Refusal, InvalidInput, IllegalMove) as refusal:
                self._refuse(refusal)
            except Exception as failure:
                log.exception("A move in game %s failed.", self._id)
                self._refuse(failure)
            if len(self._moves) > 1:
                await asyncio.sleep(0)  # so that the answers keep the order of the moves
            del self._moves[0]

    def _refuse(self, error: Exception) -> None:
        (status, words), reader = explain(error), self._call.reader
        metrics.REFUSALS.labels(status).inc()
        # It may quote a lone surrogate from the message.
        detail = reader.read(words).encode(errors="replace").decode()
        self._wire.send_now(
            encode(RefusedMessage(type="refused", status=status, detail=detail), reader)
        )


def _read_move(data: bytes) -> Move | None:
    """None for a message of another type, which a later release may know."""
    try:
        return _MOVE.decode(data)
    except (ValueError, RecursionError):
        is_move = read_json(data, dict).get("type") == "move"
        return cast(Move, read_json(data, Move)) if is_move else None
