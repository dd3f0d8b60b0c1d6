"""Makes the computer's moves. Two tabs may both think, and the first to store its move wins."""

import asyncio
import random
import time
import traceback

from clifftop.api import jobs
from clifftop.api.backoff import next_pause
from clifftop.api.errors import Unavailable
from clifftop.api.pace import Paces
from clifftop.api.thinking import Thinking
from clifftop.core.state import State
from clifftop.standalone.engines import Engines
from clifftop.standalone.games import Games
from clifftop.standalone.page import Page
from clifftop.table.errors import Stale
from clifftop.table.table import Table

_LONGEST_PAUSE = 4  # seconds; somebody is watching


class Computer:
    def __init__(self, page: Page, games: Games, engines: Engines) -> None:
        self._page, self._games, self._engines = page, games, engines
        self._thinking = Thinking()
        self._paces = Paces()

    def consider(self, table: Table) -> None:
        """Starts thinking if a computer seat is to move. A search of an older revision stops."""
        if self._thinking.make_way_for(table) and table.awaits_computer:
            self._thinking.start(table, self._move(table))

    def is_loading_for(self, table: Table) -> bool:
        """Starts loading the engine that a seat needs, if any does."""
        if table.state is None or not table.needs_engine:
            return False
        return not self._engines.prepare(table.game, table.game.engine.variant(table.state))

    async def _move(self, table: Table) -> None:
        seat, state, pause = table.to_move, table.state, 0.0
        assert seat is not None and state is not None
        while True:
            try:
                seen = state.sample(seat, random.SystemRandom())
                move = await self._choose(table, table.setup.seats[seat].kind, seen)
                (played,) = await self._games.commit((table, table.after(move, time.time())))
                self.consider(played)
                return
            except Stale:
                self.consider(await self._games.get(table.id))
                return
            except Unavailable as trouble:
                await self._page.ask("stall", table.id, str(trouble))
            except Exception:
                traceback.print_exc()
                await self._page.ask("stall", table.id, "")
            await asyncio.sleep(pause := min(next_pause(pause), _LONGEST_PAUSE))

    async def _choose(self, table: Table, level: str, seen: State) -> str:
        if table.game.level(level).compiled:
            move, seconds = await self._engines.choose(seen, level, not table.only_computers_left)
        else:
            started = time.perf_counter()
            move, seconds = jobs.choose(seen, level), time.perf_counter() - started
        await asyncio.sleep(self._paces.wait_after(table, level, seconds))
        return move
