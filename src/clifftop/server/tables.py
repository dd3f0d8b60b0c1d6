"""The games in memory. Every change goes through `commit`: one compare-and-set on the revision."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import replace

from clifftop.core.events import Event, Forfeit, read_event
from clifftop.server import metrics, tokens
from clifftop.server.clock import game_time
from clifftop.server.errors import Refusal, Stale
from clifftop.server.setup import read_data, write_data
from clifftop.server.store import statements
from clifftop.server.store.statements import Pulse, Row, Save
from clifftop.server.store.store import Store
from clifftop.server.table import RECENT, Table

_KEPT_IN_MEMORY = 4000
_LONG_REPLAY = 5 * RECENT  # events; a longer one leaves the event loop


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.pulse = Pulse(0, 0)
        self.listeners: list[Callable[[Table], None]] = []  # told of each revision, once
        self._cache: OrderedDict[str, Table] = OrderedDict()

    def now(self) -> float:
        return game_time(self.pulse)

    def in_memory(self) -> Iterable[Table]:
        return self._cache.values()

    def forget(self, game_id: str) -> None:
        self._cache.pop(game_id, None)

    async def get(self, game_id: str, expected: int | None = None) -> Table:
        """The game as it is stored. The store is not asked if memory has revision `expected`."""
        known = self._cache.get(game_id)
        if known is not None and known.revision == expected:
            return known
        stored = None
        if tokens.is_id(game_id):
            stored = await self.store.read(statements.load, game_id, known.revision if known else 0)
        if stored is None:
            if known is None:
                raise Refusal(404, "There is no such game. It may have been cleared away.")
            return self._cache.get(game_id, known)
        row, events = stored[0], tuple(map(read_event, stored[1]))
        setup, _ = read_data(row.data)
        if known and known.state and events[: len(known.events)] == known.events:
            table = replace(known, revision=row.revision, setup=setup).extended(
                events[len(known.events) :]
            )
        elif len(events) > _LONG_REPLAY:
            table = await asyncio.to_thread(Table.replayed, game_id, row.revision, setup, events)
        else:
            table = Table.replayed(game_id, row.revision, setup, events)
        return self._remember(table)

    async def create(self, table: Table) -> Table:
        created = await self.commit(replace(table, events=()), table)
        metrics.GAMES.labels(table.setup.game).inc()
        return created

    async def commit(self, old: Table, new: Table) -> Table:
        """Stores `new`, which adds to or cuts the events of `old`. Raises `Stale` if it lost."""
        new = replace(new, revision=old.revision + 1)
        data = write_data(new.setup, new.summary())
        row = Row(new.id, new.revision, new.status, new.due(self.now()), time.time(), data)
        kept = min(len(old.events), len(new.events))
        save = Save(row, kept, [str(event) for event in new.events[kept:]], kept < len(old.events))
        # Once it is on its way to the disk, memory must learn of it, even if the caller is gone.
        return await asyncio.shield(self._save(save, new))

    async def play(self, table: Table, event: Event) -> Table:
        played = await self.commit(table, table.after(event, self.now()))
        metrics.MOVES.labels(table.setup.game).inc()
        return played

    async def update(self, game_id: str, change: Callable[[Table], Table]) -> Table:
        """Applies `change` to the newest revision, as often as it takes to win."""
        while True:
            table = await self.get(game_id)
            try:
                new = change(table)
                return table if new is table else await self.commit(table, new)
            except Stale:
                continue

    async def enforce_clock(self, table: Table) -> Table:
        deadline, mover = table.deadline, table.to_move
        if deadline is None or mover is None or self.now() < deadline:
            return table
        return await self.play(table, Forfeit(mover, "time"))

    async def _save(self, save: Save, table: Table) -> Table:
        if not await self.store.save(save):
            raise Stale
        self._remember(table)
        return table

    def _remember(self, table: Table) -> Table:
        known = self._cache.get(table.id)
        if known is not None and known.revision >= table.revision:
            return known
        self._cache[table.id] = table
        self._cache.move_to_end(table.id)
        if len(self._cache) > _KEPT_IN_MEMORY:
            self._cache.popitem(last=False)
        for listener in self.listeners:
            listener(table)
        return table
