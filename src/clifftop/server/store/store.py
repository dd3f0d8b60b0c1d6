"""Runs statements for the event loop. One writer commits all the changes that are waiting."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from clifftop.api.errors import Unavailable
from clifftop.core.errors import InvalidInput
from clifftop.server import metrics
from clifftop.server.store import failures, statements
from clifftop.server.store.connections import connect
from clifftop.server.store.statements import Save
from clifftop.server.store.writing import Writer
from clifftop.table.errors import Refusal

T = TypeVar("T")
Saves = tuple[Save, ...]
Work = Callable[[sa.Connection], Any]
_Waiting = tuple[Saves | Work, asyncio.Future[Any], Callable[[], None] | None]

log = logging.getLogger("clifftop")


@dataclass(frozen=True, slots=True)
class _ClubWork:
    change: Callable[..., object]
    arguments: tuple[Any, ...]

    def __call__(self, connection: sa.Connection) -> object:
        try:
            with connection.begin_nested():
                return self.change(connection, *self.arguments)
        except (Refusal, InvalidInput) as refusal:
            return refusal


def _locks_club(work: Saves | Work) -> bool:
    if isinstance(work, tuple):
        return any(save.follow_up and save.follow_up.locks_club for save in work)
    return isinstance(work, _ClubWork)


def _place_in_batch(waiting: _Waiting) -> int:
    """What locks games comes before what locks the pulse, or two servers could deadlock."""
    return 0 if isinstance(waiting[0], tuple) else 1 if isinstance(waiting[0], _ClubWork) else 2


class Store:
    """SQLite answers in microseconds, so only what can wait (a lock, the sync) leaves the loop.

    A thread would have to win the GIL back after every statement, which costs far more.
    """

    def __init__(self, url: sa.URL) -> None:
        self.server = secrets.token_hex(6)
        self.engine = connect(url)
        self.is_sqlite = url.drivername == "sqlite"
        self._reader = self.engine.connect() if self.is_sqlite else None
        self._threads = ThreadPoolExecutor(4, "store")
        self._transactions = Writer(self.engine)
        self._writing_thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None
        self.trouble: str | None = None  # why the last write failed, until one succeeds

    @property
    def is_erasing(self) -> bool:
        """While it is, each commit tries again to wipe an erased birthday from the disk."""
        return self._transactions.is_erasing

    async def read(self, query: Callable[..., T], *arguments: Any, slow: bool = False) -> T:
        def on_own_connection() -> T:
            with self.engine.connect() as connection:
                return query(connection, *arguments)

        try:
            if self._reader is not None and not slow:
                return query(self._reader, *arguments)
            return await asyncio.get_running_loop().run_in_executor(
                self._threads, on_own_connection
            )
        except DBAPIError as error:
            raise self._unavailable(error, saving=False) from None

    async def save(self, *saves: Save, then: Callable[[], None] | None = None) -> bool:
        """Returns once all are durable. If another change came first, stores none: False.

        `then` is called once they are stored, even if the caller has gone by then.
        """
        return bool(await self._enqueue(saves, then))

    async def write(self, change: Callable[..., T], *arguments: Any) -> T:
        result: T = await self._enqueue(lambda connection: change(connection, *arguments))
        return result

    async def change_club(self, change: Callable[..., T], *arguments: Any) -> T:
        """It may refuse. Then it is undone, and the rest of its batch is stored all the same."""
        result: T | Refusal | InvalidInput = await self._enqueue(_ClubWork(change, arguments))
        if isinstance(result, Refusal | InvalidInput):
            raise result
        return result

    async def close(self) -> None:
        if self._writer is not None:
            await self._writer
        if self._reader is not None:
            self._reader.close()
        self._transactions.close()

    def _enqueue(
        self, work: Saves | Work, then: Callable[[], None] | None = None
    ) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((work, future, then))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_batches())
        return future

    async def _write_batches(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            batch.sort(key=_place_in_batch)
            failure: Exception | None = None
            try:
                with metrics.COMMITS.time():
                    results = await self._commit([work for work, _, _ in batch])
                self.trouble = None
            except Exception as error:
                known = isinstance(error, DBAPIError)
                failure = self._unavailable(error, saving=True) if known else error  # type: ignore[arg-type]
                results = [None] * len(batch)
            for (_, future, then), result in zip(batch, results, strict=True):
                if result and then:
                    then()
                if not future.cancelled():
                    future.set_exception(failure) if failure else future.set_result(result)
        self._writer = None

    async def _commit(self, batch: list[Saves | Work]) -> list[Any]:
        """`batch` has its saves first."""
        in_thread = partial(asyncio.get_running_loop().run_in_executor, self._writing_thread)

        def run(connection: sa.Connection) -> list[Any]:
            if not self.is_sqlite and any(map(_locks_club, batch)):
                statements.lock_club(connection)
            saves = [work for work in batch if isinstance(work, tuple)]
            stored = statements.save_all(connection, self.server, saves)
            return [*stored, *(work(connection) for work in batch if not isinstance(work, tuple))]

        def run_whole() -> list[Any]:
            with self._transactions.transaction() as connection:
                return run(connection)

        if not self.is_sqlite:
            return await in_thread(run_whole)
        with ExitStack() as stack:
            has_begun = self._transactions.begin_at_once()
            transaction = self._transactions.transaction(has_begun=has_begun)
            begin = partial(stack.enter_context, transaction)
            results = run(begin() if has_begun else await in_thread(begin))
            await in_thread(stack.pop_all().close)
        return results

    def _unavailable(self, error: DBAPIError, saving: bool) -> Unavailable:
        cause = str(failures.explain(error))
        if cause != self.trouble:
            log.error("The database failed. %s", cause)
        self.trouble = cause
        return Unavailable(failures.for_players(error, saving), 2)
