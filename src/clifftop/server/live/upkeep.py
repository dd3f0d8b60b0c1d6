"""What the server does unasked: shows that it lives, does what is due, and clears old games."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from clifftop.server import limits
from clifftop.server.club.tournaments import running, shelf
from clifftop.server.live.audience import Audience
from clifftop.server.live.computer import Computer
from clifftop.server.live.games import GameRepository
from clifftop.server.store import statements
from clifftop.table.errors import Refusal

log = logging.getLogger("clifftop")

_TICK = 0.4
_CLEAR_EVERY = 600
_CLEARED_AT_ONCE = 500


class Upkeep:
    def __init__(
        self, games: GameRepository, audience: Audience, computer: Computer, keep_days: int
    ) -> None:
        self._games, self._store, self._audience = games, games.store, audience
        self._computer, self._keep_days = computer, keep_days
        self._servers: set[str] = set()
        self._anything_due = True
        self._damaged: set[str] = set()

    async def start(self) -> None:
        # Unless another server has beaten within a tick or two, the whole gap was an outage.
        self._games.pulse = await self._store.write(statements.beat, self._store.server, 2 * _TICK)

    async def beat(self) -> None:
        """An idle server does not write, so that a laptop's disk can rest."""
        failed = False
        while True:
            await asyncio.sleep(_TICK)
            rooms = self._audience.rooms.values()
            needed = (
                self._anything_due
                or self._store.trouble
                or self._store.is_erasing
                or any(room.table.setup.is_online for room in rooms)
            )
            try:
                if needed:
                    self._games.pulse = await self._store.write(
                        statements.beat, self._store.server, statements.LONGEST_GAP
                    )
                else:
                    self._games.pulse = await self._store.read(statements.read_pulse)
                await self._audience.save_presence()
                servers = await self._store.read(statements.living_servers) - {self._store.server}
            except Refusal:
                failed = True
                continue
            if failed or servers != self._servers:
                self._audience.reread_all()
            failed, self._servers = False, servers

    async def sweep(self) -> None:
        while True:
            with suppress(Refusal):
                # Games that stay due must not crowd out the rest.
                stuck = len(self._computer.stranded) + len(self._damaged)
                count = 2 * limits.QUEUED_THINKING + stuck
                soonest = await self._store.read(statements.soonest_due, count)
                pausing = await self._store.read(shelf.waiting)
                self._anything_due = bool(soonest or pausing)
                for game_id, due in soonest:
                    if due <= self._games.now():
                        await self._attend(game_id, self._play_on)
                for tournament_id, due in pausing:
                    if due <= self._games.now() and tournament_id not in self._damaged:
                        await self._attend(tournament_id, self._begin_round)
            await asyncio.sleep(_TICK)

    async def clear(self) -> None:
        while True:
            before = time.time() - self._keep_days * 24 * 3600
            with suppress(Refusal):
                await self._store.write(statements.tidy_up)
                if self._keep_days:
                    await self._store.change_club(shelf.clear, before)
                while self._keep_days and (
                    ids := await self._store.read(
                        statements.abandoned, before, self._games.now(), _CLEARED_AT_ONCE, slow=True
                    )
                ):
                    await self._store.write(statements.delete_games, ids, before)
                    for game_id in ids:
                        self._games.forget(game_id)
            await asyncio.sleep(_CLEAR_EVERY)

    async def _play_on(self, game_id: str) -> None:
        self._computer.consider(await self._games.enforce_clock(await self._games.get(game_id)))

    async def _begin_round(self, tournament_id: str) -> None:
        await self._store.change_club(running.begin_due_round, tournament_id)

    async def _attend(self, due_id: str, work: Callable[[str], Awaitable[None]]) -> None:
        try:
            await work(due_id)
        except Refusal:
            pass
        except Exception:
            # One that is damaged must not stop the clocks of all the others.
            if due_id not in self._damaged:
                log.exception("Game or tournament %s is due, but could not be read.", due_id)
            self._damaged.add(due_id)
