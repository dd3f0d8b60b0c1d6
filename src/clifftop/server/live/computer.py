"""Makes the computer's moves."""

import asyncio
import logging
import random
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

from clifftop.api.backoff import next_pause
from clifftop.api.errors import Unavailable
from clifftop.api.pace import Paces
from clifftop.api.thinking import Thinking
from clifftop.core.events import Event
from clifftop.core.messages import msg
from clifftop.core.state import State
from clifftop.server import limits
from clifftop.server.bots.engines import Engines
from clifftop.server.bots.guests import AT_ONCE, Guests
from clifftop.server.bots.shares import Quota, RoundRobin
from clifftop.server.live.games import GameRepository
from clifftop.table.errors import Conflict, Refusal
from clifftop.table.table import Table

log = logging.getLogger("clifftop")

_GUEST = "bot:"


class Computer:
    """A game is live while a person is still in it. The others get only spare processes."""

    def __init__(self, games: GameRepository, engines: Engines, guests: Guests) -> None:
        self._games, self._engines, self._guests = games, engines, guests
        self._thinking = Thinking()
        self._live, self._spare = Quota(limits.QUEUED_THINKING), engines.new_quota()
        # Games that are not live pass the narrower gate first, and so leave a process free.
        self._gates = {
            kind: (RoundRobin(AT_ONCE - 1), RoundRobin(AT_ONCE)) for kind in guests.offered
        }
        self._paces = Paces()
        self.stranded: set[str] = set()  # the games known to wait for a missing guest

    @contextmanager
    def admitted(self, table: Table, address: str) -> Iterator[None]:
        """Holds a place for a game while it is first stored, or refuses it."""
        kinds = [seat.kind for seat in table.setup.seats if seat.is_computer]
        if missing := next(filter(self._is_missing, kinds), None):
            raise Conflict(
                msg("This server no longer offers {bot}.", bot=missing.removeprefix(_GUEST))
            )
        if kinds:
            with self._quota_for(table).admitted(address):
                yield
        else:
            yield

    def consider(self, table: Table, address: str = "") -> None:
        """Starts thinking, in that address's turn, if a computer seat is to move.

        An older answer is dropped.
        """
        if not self._thinking.make_way_for(table):
            return
        seat, state = table.to_move, table.state
        if seat is None or state is None or not table.awaits_computer:
            return
        if self._is_missing(kind := table.setup.seats[seat].kind):
            self._report_stranded(table, kind)
            return
        self._quota_for(table).count(address, 1)
        task = self._thinking.start(table, self._move(table, seat, state, address))
        task.add_done_callback(lambda _: self._quota_for(table).count(address, -1))

    def warm_up(self, table: Table) -> asyncio.Task[None] | None:
        """Starts preparing the engine that a seat needs, if any does, and returns that work."""
        if table.state is None or not table.needs_engine:
            return None
        return self._engines.prepare(table.game, table.game.engine.variant(table.state))

    def is_compiling_for(self, table: Table) -> bool:
        preparing = self.warm_up(table)
        return preparing is not None and not preparing.done()

    def close(self) -> None:
        self._thinking.stop_all()

    def _quota_for(self, table: Table) -> Quota:
        return self._spare if table.only_computers_left else self._live

    def _is_missing(self, kind: str) -> bool:
        return kind.startswith(_GUEST) and kind not in self._guests.offered

    def _report_stranded(self, table: Table, kind: str) -> None:
        if table.id not in self.stranded:
            self.stranded.add(table.id)
            log.warning(
                "Game %s waits for %s, which is not offered. Serve with its --bot again.",
                table.id,
                kind,
            )

    async def _move(self, table: Table, seat: int, state: State, address: str) -> None:
        pause, reported = 0.0, ""
        while True:
            try:
                # Meanwhile another server may have moved, or cleared the game away.
                if pause and (await self._games.get(table.id)).revision != table.revision:
                    return
                seen = state.sample(seat, random.SystemRandom())
                event = await self._choose(table, seat, seen, address)
                played = table.after(event, self._games.now())
                played = await self._games.commit(table, played, is_move=True)
                self.consider(played, address)
                return
            except Unavailable:
                pass  # The store has reported its own trouble.
            except Refusal:
                return  # The answer is no longer wanted.
            except Exception as failure:
                if str(failure) != reported:
                    log.error("The computer cannot move in game %s. %s", table.id, failure)
                reported = str(failure)
            await asyncio.sleep(pause := next_pause(pause))

    async def _choose(self, table: Table, seat: int, seen: State, address: str) -> Event:
        kind, live = table.setup.seats[seat].kind, not table.only_computers_left
        # Apart from the address's requests, so that its hints never wait for all its games.
        owner = f"games of {address}"
        event: Event
        if kind.startswith(_GUEST):
            event, seconds = await self._ask_guest(kind, seat, seen, owner, live)
        else:
            event, seconds = await self._engines.choose(seen, kind, owner, live)
        if wait := self._paces.wait_after(table, kind, seconds):
            await asyncio.sleep(wait)
        return event

    async def _ask_guest(
        self, kind: str, seat: int, seen: State, owner: str, live: bool
    ) -> tuple[Event, float]:
        clock, (narrow, wide) = asyncio.get_running_loop().time, self._gates[kind]
        async with AsyncExitStack() as held:
            for gate in (wide,) if live else (narrow, wide):
                await gate.acquire(owner)
                held.callback(gate.release, owner)
            started = clock()
            return await self._guests.choose(kind, seat, seen), clock() - started
