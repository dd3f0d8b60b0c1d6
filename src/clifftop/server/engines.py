"""Runs thinking in bot processes, and compiles each engine when it is first wanted."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from clifftop.core.game import Game
from clifftop.core.processes import usable_cores
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.server import jobs, limits, metrics
from clifftop.server.errors import Refusal
from clifftop.server.pool import Lane

T = TypeVar("T")

_COMPILE_SECONDS = 900
_MOST_PROCESSES = 8


class Engines:
    """Plain Python has a lane of its own, so Easy never waits behind a search or a compile."""

    def __init__(self, workers: int) -> None:
        size = min(max(usable_cores() // workers, 2), _MOST_PROCESSES)
        self.light, self._heavy = Lane(2), Lane(size)
        # Hints and reviews always leave a process free for live games.
        self._help_room = asyncio.Semaphore(size - 1)
        self._prepared: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._queued = 0
        self.on_ready: Callable[[], None] = lambda: None

    @property
    def is_full(self) -> bool:
        return self._queued >= limits.QUEUED_THINKING

    def check_room(self) -> None:
        if self.is_full:
            raise Refusal(503, "The computer has too much to think about. Try again soon.", 5)

    def count(self, change: int) -> None:
        self._queued += change
        metrics.THINKING.inc(change)

    def prepare(self, game: Game, variant: str) -> asyncio.Task[None]:
        task = self._prepared.get((game.name, variant))
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            job = self._heavy.run_now(jobs.prepare, game.name, variant, seconds=_COMPILE_SECONDS)
            task = self._prepared[game.name, variant] = asyncio.create_task(job)
            task.add_done_callback(lambda _: self.on_ready())
        return task

    async def ready_for(self, state: State) -> None:
        game = GAMES[state.game]
        await asyncio.shield(self.prepare(game, game.engine.variant(state)))

    async def search(self, job: Callable[..., T], state: State, *arguments: Any) -> T:
        await self.ready_for(state)
        return await self._heavy.run(job, state, *arguments)

    async def help(self, job: Callable[..., T], state: State, *arguments: Any) -> T:
        self.check_room()
        self.count(1)
        try:
            await self.ready_for(state)
            async with self._help_room:
                return await self._heavy.run(job, state, *arguments)
        finally:
            self.count(-1)

    def close(self) -> None:
        for lane in (self.light, self._heavy):
            lane.close()
