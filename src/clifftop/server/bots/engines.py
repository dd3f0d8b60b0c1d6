"""Runs thinking in bot processes, and compiles each engine when it is first wanted."""

import asyncio
import logging
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from clifftop.api import jobs
from clifftop.api.backoff import next_pause
from clifftop.core.game import Game
from clifftop.core.state import State
from clifftop.core.system.processes import usable_cores
from clifftop.games import GAMES
from clifftop.server import limits
from clifftop.server.bots.pool import Lane, WarmUp, in_background
from clifftop.server.bots.shares import Quota

T = TypeVar("T")

log = logging.getLogger("clifftop")

_MOST_PROCESSES = 8
_AWAKE: WarmUp = (jobs.wake,)


@dataclass(slots=True)
class _Preparation:
    task: asyncio.Task[None]
    pause: float = 0  # after its latest failure
    retry_at: float = math.inf


class Engines:
    """Live games have processes of their own, and all other work shares the spare ones.

    Plain Python is kept apart in both, so Easy never waits behind a search or a compile. So is the
    study board's analysis, which never ends, and gets only the time that nobody else wants.
    """

    def __init__(self, workers: int, rate_limit: bool) -> None:
        size = min(max(usable_cores() // workers, 2), _MOST_PROCESSES)
        self._live_plain, self._live_compiled = Lane(2), Lane(size)
        self._spare_plain, self._spare_compiled = Lane(1), Lane(size - 1)
        self._bulk, self._analysis = Lane(1), Lane(size - 1)
        self._each = limits.QUEUED_THINKING_PER_ADDRESS if rate_limit else math.inf
        self._searches, self._checks, self._computations = (self.new_quota() for _ in range(3))
        self._prepared: dict[WarmUp, _Preparation] = {}
        self.on_ready: Callable[[], None] = lambda: None
        self.stopping = asyncio.Event()

    def new_quota(self) -> Quota:
        return Quota(self._each, limits.QUEUED_THINKING)

    async def wake(self) -> None:
        await self._live_plain.warm_up(_AWAKE)

    def prepare(self, game: Game, variant: str) -> asyncio.Task[None]:
        """Starts compiling, unless that has begun, or failed too lately to try again."""
        engine = (jobs.prepare, game.name, variant)
        known = self._prepared.get(engine)
        if known is None or known.retry_at <= asyncio.get_running_loop().time():
            task = asyncio.create_task(self._compile(engine))
            task.add_done_callback(lambda _: self._finished(self._prepared[engine]))
            self._prepared[engine] = _Preparation(task, known.pause if known else 0)
        return self._prepared[engine].task

    async def choose(self, seen: State, level: str, owner: str, live: bool) -> tuple[str, float]:
        """A level's move, and the seconds of thought that went into it."""
        if GAMES[seen.game].level(level).compiled:
            lane = self._live_compiled if live else self._spare_compiled
            needs = await self._engine_for(seen)
        else:
            lane, needs = self._live_plain if live else self._spare_plain, _AWAKE
        return await lane.timed(jobs.choose, seen, level, owner=owner, needs=needs)

    async def search(self, address: str, job: Callable[..., T], state: State, *more: Any) -> T:
        with self._searches.admitted(address):
            needs = await self._engine_for(state)
            if job is jobs.best_lines:
                return await self._analysis.run(
                    in_background, job, state, *more, owner=address, needs=needs
                )
            return await self._spare_compiled.run(job, state, *more, owner=address, needs=needs)

    async def check(self, address: str, job: Callable[..., T], *arguments: Any) -> T:
        with self._checks.admitted(address):
            return await self._spare_plain.run(job, *arguments, owner=address)

    async def compute(self, address: str, job: Callable[..., T], *arguments: Any) -> T:
        with self._computations.admitted(address):
            return await self._bulk.run(job, *arguments, owner=address)

    def stop_helping(self) -> None:
        """For when the server is told to stop: it would otherwise wait for every request."""
        quotas = self._searches, self._checks, self._computations
        if not self.stopping.is_set() and (waiting := sum(quota.waiting for quota in quotas)):
            log.warning("Stopping, so requests waiting for the computer are refused: %d.", waiting)
        self.stopping.set()

    def close(self) -> None:
        for preparation in self._prepared.values():
            preparation.task.cancel()
        for lane in (
            *(self._live_plain, self._live_compiled),
            *(self._spare_plain, self._spare_compiled, self._bulk, self._analysis),
        ):
            lane.close()

    async def _engine_for(self, state: State) -> WarmUp:
        game = GAMES[state.game]
        variant = game.engine.variant(state)
        await asyncio.shield(self.prepare(game, variant))
        return jobs.prepare, game.name, variant

    async def _compile(self, engine: WarmUp) -> None:
        # A spare process compiles, so that one for live games need only load the result.
        await self._spare_compiled.warm_up(engine)
        await self._live_compiled.warm_up(engine)

    def _finished(self, preparation: _Preparation) -> None:
        if preparation.task.cancelled():
            return
        if preparation.task.exception() is not None:
            preparation.pause = next_pause(preparation.pause)
            preparation.retry_at = asyncio.get_running_loop().time() + preparation.pause
        self.on_ready()
