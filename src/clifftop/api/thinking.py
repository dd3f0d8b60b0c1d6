"""The computer's moves that are under way: one for each game, for its newest revision."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from clifftop.table.table import Table


class Thinking:
    def __init__(self) -> None:
        self._tasks: dict[str, tuple[int, asyncio.Task[None]]] = {}

    def make_way_for(self, table: Table) -> bool:
        """Stops the work on an older revision. False if this one, or a newer, is under way."""
        if table.id in self._tasks:
            revision, task = self._tasks[table.id]
            if revision >= table.revision:
                return False
            if task is not asyncio.current_task():
                task.cancel()
        return True

    def start(self, table: Table, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks[table.id] = table.revision, task
        task.add_done_callback(lambda _: self._forget(table))
        return task

    def stop_all(self) -> None:
        for _, task in self._tasks.values():
            task.cancel()

    def _forget(self, table: Table) -> None:
        if self._tasks.get(table.id, (None,))[0] == table.revision:
            del self._tasks[table.id]
