"""Sends thinking to the engines' worker, which starts when it is first wanted."""

import asyncio
import itertools
import pickle
from collections.abc import Callable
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


class Engines:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers = itertools.count()
        self._preparing: dict[str, asyncio.Task[None]] = {}
        self._analysis = -1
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
        pack = pack_name(state.game, GAMES[state.game].engine.variant(state))
        return await self._run(pack, job, state, *arguments)

    async def _load(self, pack: str, game: Game, variant: str) -> None:
        await self._run(pack, jobs.prepare, game.name, variant)
        self._ready.add(pack)
        await self._page.ask("redraw")

    async def _run(self, pack: str, job: Callable[..., T], *arguments: Any) -> tuple[T, float]:
        number, work = next(self._numbers), pickle.dumps((job, arguments))
        replaced = -1
        if job is jobs.best_lines:
            # A tab has one analysis board, so its last position is no longer wanted.
            replaced, self._analysis = self._analysis, number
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
