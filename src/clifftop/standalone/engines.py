"""Sends thinking to the engines' worker, which starts when it is first wanted."""

import asyncio
import itertools
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from clifftop.api import jobs
from clifftop.core.game import Game
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.standalone.native.timer import Abandoned
from clifftop.standalone.page import Page
from clifftop.table.errors import Stale

T = TypeVar("T")


def pack_name(game: str, variant: str) -> str:
    """That of the download which holds an engine and its network."""
    return f"{game}-{variant}"


def _pack_for(state: State) -> str:
    return pack_name(state.game, GAMES[state.game].engine.variant(state))


class Engines:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers = itertools.count()
        self._preparing: dict[str, asyncio.Task[None]] = {}
        self._analysis, self._wanted = -1, object()  # the latest job, and the latest request
        self._moves, self._no_moves = 0, asyncio.Event()  # those under way in live games
        self._no_moves.set()
        self._ready: set[str] = set()

    def prepare(self, game: Game, variant: str) -> bool:
        """Starts loading an engine, unless that has begun, and says whether it is done."""
        pack = pack_name(game.name, variant)
        if pack not in self._ready and pack not in self._preparing:
            self._preparing[pack] = task = asyncio.create_task(self._load(pack, game, variant))
            # Whatever then needs the engine meets the same failure, and reports it.
            task.add_done_callback(lambda _: self._preparing.pop(pack).exception())
        return pack in self._ready

    async def search(self, job: Callable[..., T], state: State, *arguments: Any) -> tuple[T, float]:
        """The job's answer, and the seconds that it took. Cancelling this stops the search."""
        if job is not jobs.best_lines:
            return await self._run(next(self._numbers), _pack_for(state), job, state, *arguments)
        # A tab has one study board, so its last request is no longer wanted.
        self._wanted = request = object()
        while True:
            await self._no_moves.wait()
            if self._wanted is not request:
                raise Stale
            if self._moves:
                continue
            replaced, self._analysis = self._analysis, next(self._numbers)
            with suppress(Stale):
                return await self._run(
                    self._analysis, _pack_for(state), job, state, *arguments, replaced=replaced
                )

    async def choose(self, seen: State, level: str, live: bool) -> tuple[str, float]:
        """A level's move. For a live game it interrupts an analysis, which goes on afterwards."""
        if not live:
            return await self.search(jobs.choose, seen, level)
        self._moves += 1
        self._no_moves.clear()
        try:
            number, pack = next(self._numbers), _pack_for(seen)
            return await self._run(number, pack, jobs.choose, seen, level, replaced=self._analysis)
        finally:
            self._moves -= 1
            if not self._moves:
                self._no_moves.set()

    async def _load(self, pack: str, game: Game, variant: str) -> None:
        await self._run(next(self._numbers), pack, jobs.prepare, game.name, variant)
        self._ready.add(pack)
        await self._page.ask("redraw")

    async def _run(
        self, number: int, pack: str, job: Callable[..., T], *arguments: Any, replaced: int = -1
    ) -> tuple[T, float]:
        """First it stops the job whose number is `replaced`."""
        work = pickle.dumps((job, arguments))
        try:
            answer = await self._page.ask("think", number, pack, work, replaced)
        except asyncio.CancelledError:
            await self._page.ask("abandon", number)
            raise
        outcome: tuple[T, float] | Exception = pickle.loads(answer.to_bytes())
        if isinstance(outcome, Abandoned):
            raise Stale
        if isinstance(outcome, Exception):
            raise outcome
        return outcome
