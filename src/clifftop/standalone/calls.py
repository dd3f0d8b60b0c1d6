"""One request, answered from the browser's store and the engines' worker."""

import random
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from clifftop.api.calls import Call, Listed
from clifftop.core.game import Game
from clifftop.core.messages import msg
from clifftop.core.state import State
from clifftop.standalone import rows
from clifftop.standalone.computer import Computer
from clifftop.standalone.engines import Engines
from clifftop.standalone.games import Games
from clifftop.standalone.page import Page
from clifftop.table import views
from clifftop.table.errors import Forbidden
from clifftop.table.models import GameState
from clifftop.table.seating import Moment
from clifftop.table.table import Table

T = TypeVar("T")

_EVERYBODY = views.Presence(seats=-1)


class Tab:
    """One tab's parts, wired together."""

    def __init__(self, page: Page, build: str) -> None:
        self.build = build  # of the page's files
        self.games, self.engines = Games(page), Engines(page)
        self.computer = Computer(page, self.games, self.engines)


class BrowserCall(Call):
    def __init__(self, tab: Tab, language: str, seat: str | None) -> None:
        super().__init__(language, rows.TOKEN, seat)
        self.tab = tab

    def new_seat(self) -> tuple[str, str]:
        return super().new_seat()[0], rows.TOKEN

    def moment(self) -> Moment:
        return Moment(time.time(), date.today(), random.SystemRandom())

    async def table(self, game_id: str, revision: int | None = None) -> Table:
        table = await self.tab.games.get(game_id)
        # The tab that was thinking may be gone.
        self.tab.computer.consider(table)
        return self.at(table)

    async def listed(self, ids: list[str]) -> Iterable[Listed]:
        return rows.listed(await self.tab.games.read(ids))

    async def create(self, table: Table) -> Table:
        if table.setup.is_online:
            raise Forbidden(msg("An online game needs a server."))
        return await self._stored((None, table))

    async def commit(self, old: Table, new: Table, begun: Table | None = None) -> Table:
        return await self._stored((old, new), *([(None, begun)] if begun else []))

    def view(self, table: Table, wanted: str | None = None) -> GameState:
        caller = self.caller if wanted is None else replace(self.caller, wanted=wanted)
        build, loading = self.tab.build, self.tab.computer.is_loading_for(table)
        return views.snapshot(table, caller, _EVERYBODY, 0, build=build, compiling=loading)

    def prepare(self, game: Game, variant: str) -> bool:
        return self.tab.engines.prepare(game, variant)

    async def think(self, job: Callable[..., T], state: State, *arguments: Any) -> T:
        return (await self.tab.engines.search(job, state, *arguments))[0]

    async def check(self, job: Callable[..., T], *arguments: Any) -> T:
        return job(*arguments)

    async def compute(self, job: Callable[..., T], *arguments: Any) -> T:
        return job(*arguments)

    async def replay(self, work: Callable[..., T], *arguments: Any) -> T:
        return work(*arguments)

    async def _stored(self, *changes: tuple[Table | None, Table]) -> Table:
        tables = await self.tab.games.commit(*changes)
        for table in tables:
            self.tab.computer.consider(table)
        return tables[0]
