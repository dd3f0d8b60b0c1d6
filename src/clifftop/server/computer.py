"""Makes the computer's moves."""

import asyncio
import logging
import random
import time
from contextlib import suppress

from clifftop.core.events import Event
from clifftop.core.state import State
from clifftop.server import jobs
from clifftop.server.engines import Engines
from clifftop.server.errors import Refusal
from clifftop.server.guests import Guests
from clifftop.server.pool import JobFailed
from clifftop.server.table import Table
from clifftop.server.tables import Tables

log = logging.getLogger("clifftop")

# In a game with secrets every decision takes this long, so that its speed tells nothing.
_HARD_PACE, _QUICK_PACE = 0.6, 0.15
_PAUSE_AFTER_FAILURE = 5


class Computer:
    def __init__(self, tables: Tables, engines: Engines, guests: Guests) -> None:
        self._tables, self._engines, self._guests = tables, engines, guests
        self._thinking: dict[str, tuple[int, asyncio.Task[None]]] = {}

    def consider(self, table: Table) -> None:
        """Starts thinking if a computer seat is to move. An older answer is dropped."""
        if table.id in self._thinking:
            revision, task = self._thinking[table.id]
            if revision >= table.revision:
                return
            if task is not asyncio.current_task():
                task.cancel()
        # When the queue is full the move stays due in the store, and a later sweep finds it.
        if table.awaits_computer and not self._engines.is_full:
            self._engines.count(1)
            task = asyncio.create_task(self._move(table))
            self._thinking[table.id] = table.revision, task
            task.add_done_callback(lambda _: self._finished(table))

    def warm_up(self, table: Table) -> asyncio.Task[None] | None:
        """Starts preparing the engine that a seat needs, if any does, and returns that work."""
        if table.state is None or not self._needs_engine(table):
            return None
        return self._engines.prepare(table.game, table.game.engine.variant(table.state))

    def is_compiling_for(self, table: Table) -> bool:
        preparing = self.warm_up(table)
        return preparing is not None and not preparing.done()

    def close(self) -> None:
        for _, task in self._thinking.values():
            task.cancel()

    def _needs_engine(self, table: Table) -> bool:
        compiled = {level.name for level in table.game.levels if level.compiled}
        return table.status == "playing" and any(
            seat.kind in compiled for seat in table.setup.seats
        )

    def _finished(self, table: Table) -> None:
        self._engines.count(-1)
        if self._thinking.get(table.id, (None,))[0] == table.revision:
            del self._thinking[table.id]

    async def _move(self, table: Table) -> None:
        seat, state = table.to_move, table.state
        if seat is None or state is None:
            return
        try:
            event = await self._choose(table, seat, state.sample(seat, random.SystemRandom()))
        except JobFailed as failure:
            log.error("The computer could not move, and will try again. %s", failure)
            await asyncio.sleep(_PAUSE_AFTER_FAILURE)
            return
        # If the game has moved on the answer is not wanted; if the store is down, it stays due.
        with suppress(Refusal):
            self.consider(await self._tables.play(table, event))

    async def _choose(self, table: Table, seat: int, seen: State) -> Event:
        kind, game = table.setup.seats[seat].kind, table.game
        if kind.startswith("bot:"):
            if kind not in self._guests.offered:
                raise JobFailed(f"A game waits for {kind}; start the server with its --bot again.")
            return await self._guests.choose(kind, seat, seen)
        compiled = game.level(kind).compiled
        if compiled:
            await self._engines.ready_for(seen)
        started = time.monotonic()
        move = await (self._engines.search if compiled else self._engines.light.run)(
            jobs.choose, seen, kind
        )
        if game.has_secrets:
            pace = _HARD_PACE if kind == "hard" else _QUICK_PACE
            await asyncio.sleep(started + pace - time.monotonic())
        return move
