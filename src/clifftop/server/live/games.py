"""The games in memory. Every change goes through `commit`: one compare-and-set on the revision."""

import asyncio
import random
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from clifftop.api.errors import NoSuchGame
from clifftop.core.events import read_event
from clifftop.server import metrics
from clifftop.server.club.consequences import follow_up
from clifftop.server.store import statements
from clifftop.server.store.rows import read_data, save_of
from clifftop.server.store.statements import Pulse
from clifftop.server.store.store import Store
from clifftop.table import tokens
from clifftop.table.errors import Stale
from clifftop.table.seating import Moment
from clifftop.table.table import RECENT, Table

_KEPT_IN_MEMORY = 6000  # as many as a worker has sockets for
_LONG_REPLAY = 5 * RECENT  # events; a longer one leaves the event loop


class GameRepository:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.pulse = Pulse(0, 0)
        self.listeners: list[Callable[[Table], None]] = []  # told of each revision, once
        self._cache: OrderedDict[str, Table] = OrderedDict()

    def now(self) -> float:
        return self.pulse.now()

    def moment(self) -> Moment:
        return Moment(self.now(), date.today(), random.SystemRandom())

    def forget(self, game_id: str) -> None:
        self._cache.pop(game_id, None)

    async def get(self, game_id: str, expected: int | None = None) -> Table:
        """The game as it is stored. The store is not asked if memory has revision `expected`."""
        known = self._cache.get(game_id)
        if known is not None and known.revision == expected:
            return known
        stored = None
        if tokens.is_id(game_id):
            stored = await self.store.read(
                statements.fetch, game_id, known.revision if known else 0
            )
        if stored is None:
            self.forget(game_id)
            raise NoSuchGame
        if known is not None and stored.events is None:
            return self._cache.get(game_id, known)
        row, events = stored.row, tuple(map(read_event, stored.events or ()))
        setup = read_data(row.data).setup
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
        return await self.commit(None, table)

    async def commit(
        self, old: Table | None, new: Table, begun: Table | None = None, *, is_move: bool = False
    ) -> Table:
        """Stores `new`, which adds to or cuts the events of `old`. Raises `Stale` if it lost.

        `begun` is a new game, which is stored with it or not at all.
        """
        tables, now = [table := new.at_revision(old.revision + 1 if old else 1)], self.now()
        saves = [save_of(table, len(old.events) if old else 0, now, follow_up(old, table))]
        if begun:
            tables.append(begun := begun.at_revision(1))
            saves.append(save_of(begun, 0, now, follow_up(None, begun)))
        if not await self.store.save(*saves, then=partial(self._note_stored, tables, is_move)):
            if old:
                await self.get(old.id)  # Memory was behind: the game has moved on, or is gone.
            raise Stale
        return table

    async def enforce_clock(self, table: Table) -> Table:
        new = table.timed_out(self.now())
        return table if new is table else await self.commit(table, new)

    def _note_stored(self, tables: list[Table], is_move: bool) -> None:
        for table in tables:
            self._remember(table)
            if is_move:
                metrics.moves_in(table.setup.game).inc()
            elif table.revision == 1:
                metrics.GAMES.labels(table.setup.game).inc()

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
