"""Bot processes, supervised one by one: each can be replaced, and exits with the server.

Pebble 5.2 cannot do this job: its whole pool fails for good when an idle process is killed, a
deadline never starts for a process that froze before it took the job, and a job cannot be sent to
the process that has its engine loaded.
"""

import asyncio
import functools
import logging
import multiprocessing
import os
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from logging.handlers import BufferingHandler
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.system.processes import follow_parent
from clifftop.server import metrics
from clifftop.server.bots.shares import RoundRobin

T = TypeVar("T")
# A job and its arguments, which a process runs once, before the first job that needs it.
WarmUp = tuple[Any, ...]

log = logging.getLogger("clifftop")

_ATTEMPTS = 3
_NICENESS = 5  # so that thinking gives way to requests
_MOST_NICENESS = 19
_JOB_SECONDS, _WARM_UP_SECONDS = 60, 900
_WARNINGS_KEPT = 100


class JobFailed(Exception):
    """The job raised or hung, or its process kept dying. The message is for the host's log."""


class _Died(Exception):
    pass


def _serve(pipe: Connection) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    log.addHandler(logged := BufferingHandler(_WARNINGS_KEPT))
    with suppress(EOFError, OSError):
        while True:
            job, *arguments = pipe.recv()
            answer: tuple[Any, Exception | None]
            try:
                answer = job(*arguments), None
            except (InvalidInput, IllegalMove) as error:
                answer = None, error
            except Exception:
                answer = None, JobFailed(traceback.format_exc())
            pipe.send((*answer, [record.getMessage() for record in logged.buffer]))
            logged.flush()


def in_background(job: Callable[..., T], *arguments: Any) -> T:
    """Runs a job at the lowest priority, which leaves the processor to all other work.

    On Linux that is only its own thread's, so a busy machine can still load an engine.
    """

    def give_way() -> None:
        if hasattr(os, "nice"):
            os.nice(_MOST_NICENESS)

    with ThreadPoolExecutor(1, initializer=give_way) as thread:
        return thread.submit(job, *arguments).result()


@functools.lru_cache(_WARNINGS_KEPT)
def _warn_once(message: str) -> None:
    """What one process warns of, such as a full disk, the others meet too."""
    log.warning("%s", message)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(theirs,), name="clifftop bot", daemon=True
        )
        self._process.start()
        theirs.close()
        self.warmed: set[WarmUp | None] = {None}
        self.is_sound = True

    def run(self, call: tuple[Any, ...], seconds: float) -> Any:
        self.is_sound = False
        try:
            self._pipe.send(call)
            if not self._pipe.poll(seconds):
                raise JobFailed(f"A bot process gave no answer in {seconds:g} s.")
            answer, error, warnings = self._pipe.recv()
        except (EOFError, OSError):
            raise _Died from None
        self.is_sound = True
        for warning in warnings:
            _warn_once(warning)
        if error is not None:
            raise error
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Lane:
    """Up to `size` processes, started as they are needed."""

    def __init__(self, size: int) -> None:
        self._size, self._turns = size, RoundRobin(size)
        self._threads = ThreadPoolExecutor(size + 8, "bots")
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()
        self._closed = False

    async def run(self, job: Callable[..., T], *arguments: Any, **how: Any) -> T:
        """The answer alone, of `timed`."""
        return (await self.timed(job, *arguments, **how))[0]

    async def timed(
        self,
        job: Callable[..., T],
        *arguments: Any,
        owner: str = "",
        needs: WarmUp | None = None,
        seconds: float = _JOB_SECONDS,
    ) -> tuple[T, float]:
        """The answer, and the seconds that the job took once its turn and its process had come.

        If it is cancelled while it runs, its answer is dropped.
        """

        def release(running: asyncio.Future[Any]) -> None:
            self._turns.release(owner)
            if not running.cancelled():
                running.exception()

        await self._turns.acquire(owner)
        running = asyncio.create_task(self._run_now((job, *arguments), needs, seconds))
        running.add_done_callback(release)
        return await asyncio.shield(running)

    async def warm_up(self, needs: WarmUp) -> None:
        """Makes a process ready. It starts one more rather than wait."""
        await self._run_now((bool,), needs, _JOB_SECONDS)

    def close(self) -> None:
        self._closed = True
        for worker in list(self._all):
            worker.stop()

    async def _run_now(
        self, call: tuple[Any, ...], needs: WarmUp | None, seconds: float
    ) -> tuple[Any, float]:
        clock = asyncio.get_running_loop().time
        for _ in range(_ATTEMPTS):
            self._idle.sort(key=lambda worker: needs in worker.warmed)
            worker = self._idle.pop() if self._idle else await self._in_thread(self._start)
            try:
                if needs not in worker.warmed:
                    await self._in_thread(worker.run, needs, _WARM_UP_SECONDS)
                    worker.warmed.add(needs)
                started = clock()
                return await self._in_thread(worker.run, call, seconds), clock() - started
            except _Died:
                continue
            finally:
                self._put_back(worker)
        raise JobFailed(f"A bot process died {_ATTEMPTS} times over one job.")

    async def _in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        if self._closed:
            raise asyncio.CancelledError
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    def _start(self) -> _Worker:
        worker = _Worker()
        self._all.add(worker)
        if self._closed:
            worker.stop()
        return worker

    def _put_back(self, worker: _Worker) -> None:
        if self._closed:
            return
        if not worker.is_sound:
            metrics.BOT_CRASHES.inc()
        if worker.is_sound and len(self._idle) < self._size:
            self._idle.append(worker)
        else:
            self._all.discard(worker)
            self._threads.submit(worker.stop)
