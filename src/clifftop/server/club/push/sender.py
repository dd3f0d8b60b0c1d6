"""Empties the outbox."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Container
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from clifftop.api import languages
from clifftop.core.messages import Words, all_of, msg
from clifftop.games import GAMES
from clifftop.server.club import keys
from clifftop.server.club.push import outbox, subscriptions
from clifftop.server.club.push.delivery import Outcome, deliver
from clifftop.server.store.rows import Data, read_data
from clifftop.server.store.statements import AnyRow
from clifftop.server.store.store import Store
from clifftop.table.errors import Refusal

log = logging.getLogger("clifftop")

_TICK = 0.5
_AT_THE_BOARD_SECONDS = 30  # for which a player who has the game open is left to notice
_RETRY_SECONDS = (2, 30, 300, 3600)
_THREADS = 8


class Sender:
    def __init__(
        self,
        store: Store,
        more_services: Container[str],
        connected: Callable[[str], Awaitable[int]],
    ) -> None:
        """`connected` gives the mask of a game's seats that have it open."""
        self._store, self._more_services, self._connected = store, more_services, connected
        self._threads = ThreadPoolExecutor(_THREADS, "push")
        # A notification leaves the outbox only when a thread is free, so that a stop loses few.
        self._free_threads = asyncio.Semaphore(_THREADS)
        self._reported = ""

    async def run(self) -> None:
        while True:
            with suppress(Refusal):
                rows = await self._store.read(outbox.due)
                for failure in await asyncio.gather(
                    *map(self._attend, rows), return_exceptions=True
                ):
                    if failure and not isinstance(failure, Refusal):
                        self._report(type(failure).__name__)
            await asyncio.sleep(_TICK)

    async def _attend(self, row: AnyRow) -> None:
        store, data = self._store, read_data(row.data) if row.data and row.push else None
        if data is None or not _still_holds(row.occasion, data, row.player):
            await store.write(outbox.take, row)
            return
        present, until = await self._connected(row.game), row.created + _AT_THE_BOARD_SECONDS
        if time.time() < until and any(
            present >> n & 1 for n in data.setup.seats_of(None, row.player)
        ):
            await store.write(outbox.postpone, row, until)
            return
        async with self._free_threads:
            if await store.write(outbox.take, row):
                await self._send(row, data)

    async def _send(self, row: AnyRow, data: Data) -> None:
        store, push = self._store, subscriptions.read(row.push)
        pem = await store.read(keys.find, keys.PUSH)
        if pem is None or not subscriptions.is_allowed(
            push.subscription["endpoint"], self._more_services
        ):
            return
        message = _message(row, data, push.language)
        outcome, trouble = await asyncio.get_running_loop().run_in_executor(
            self._threads, deliver, push, message, pem
        )
        if trouble:
            self._report(trouble)
        if outcome is Outcome.GONE:
            await store.write(subscriptions.drop, row.device, row.push)
        elif outcome is Outcome.LATER and row.tries < len(_RETRY_SECONDS):
            await store.write(outbox.put_back, row, time.time() + _RETRY_SECONDS[row.tries])

    def _report(self, trouble: str) -> None:
        if trouble != self._reported:
            log.warning("A notification was not delivered: %s.", trouble)
        self._reported = trouble


def _still_holds(occasion: str, data: Data, player: str) -> bool:
    mover, seats = data.summary["to_move"], data.setup.seats
    if occasion == outbox.CHALLENGE:
        return data.status == "waiting" and any(seat.reserved == player for seat in seats)
    is_fresh = occasion == outbox.ROUND and data.summary["moves"] == 0
    return mover is not None and (is_fresh or seats[mover].player == player)


def _message(row: AnyRow, data: Data, language: str) -> dict[str, str]:
    """It has only what a spectator may know."""
    reader, setup = languages.reader_in(language), data.setup
    others = zip(setup.seats, setup.names_in(reader.translations), strict=True)
    rivals = [name for seat, name in others if seat.player != row.player and not seat.is_open]
    game = GAMES[setup.game].title
    titles: dict[str, Words] = {
        outbox.TURN: msg("Your turn in {game}", game=game),
        outbox.CHALLENGE: msg("A challenge to {game}", game=game),
        outbox.ROUND: msg("Your tournament game of {game} has begun", game=game),
    }
    body = reader.read(msg("Against {rivals}", rivals=all_of(rivals))) if rivals else ""
    screen = "join" if row.occasion == outbox.CHALLENGE else "game"
    return {
        "title": reader.read(titles[row.occasion]),
        "body": body,
        "game": row.game,
        "screen": screen,
    }
