"""The games in the browser's store, which every tab shares. A change is one compare-and-set."""

import json
from dataclasses import replace

from clifftop.api.errors import NoSuchGame
from clifftop.core.messages import msg
from clifftop.core.state import Json
from clifftop.standalone import rows
from clifftop.standalone.page import Page
from clifftop.table.errors import Stale
from clifftop.table.table import Table

_KEPT_IN_MEMORY = 8


class Games:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._recent: dict[str, Table] = {}

    async def read(self, ids: list[str]) -> list[Json]:
        """The rows of those that exist."""
        return list(json.loads(await self._page.ask("read", *ids)))

    async def write(self, changes: list[tuple[int, Json]]) -> None:
        """Stores all the rows, each in place of that revision, or none. A new game's is 0."""
        if not await self._page.ask("write", json.dumps(changes)):
            raise Stale

    async def get(self, game_id: str) -> Table:
        found = await self.read([game_id])
        if not found:
            raise NoSuchGame(
                msg(
                    "That game is not saved in this browser. Open it in the browser where it"
                    " was played."
                )
            )
        (row,), known = found, self._recent.get(game_id)
        if known is not None and known.revision == row["revision"]:
            return known
        setup, events = rows.setup_in(row), rows.events_in(row)
        return self._remember(Table.replayed(game_id, row["revision"], setup, events))

    async def commit(self, *changes: tuple[Table | None, Table]) -> list[Table]:
        """Each is an old table, or None for a new game, and what takes its place."""
        tables = [replace(new, revision=old.revision + 1 if old else 1) for old, new in changes]
        await self.write([(table.revision - 1, rows.row_of(table)) for table in tables])
        return list(map(self._remember, tables))

    def _remember(self, table: Table) -> Table:
        self._recent.pop(table.id, None)
        self._recent[table.id] = table
        if len(self._recent) > _KEPT_IN_MEMORY:
            del self._recent[next(iter(self._recent))]
        return table
