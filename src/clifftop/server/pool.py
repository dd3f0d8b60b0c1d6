"""Bot processes, supervised one by one: each can be replaced, and exits with the server."""

import asyncio
import multiprocessing
import os
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.processes import follow_parent
from clifftop.server import metrics

T = TypeVar("T")

_ATTEMPTS = 3
_NICENESS = 5  # so that thinking gives way to requests


class JobFailed(Exception):
    """The job raised, or its process kept dying. The message is for the host's log."""


def _serve(pipe: Connection) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            answer: tuple[Any, Exception | None]
            try:
                answer = job(*arguments), None
            except (InvalidInput, IllegalMove) as error:
                answer = None, error
            except Exception:
                answer = None, JobFailed(traceback.format_exc())
            pipe.send(answer)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(theirs,), name="clifftop bot", daemon=True
        )
        self._process.start()
        theirs.close()

    def run(self, job: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> Any:
        """The answer and the error, or None if the process died or hung."""
        with suppress(EOFError, OSError):
            self._pipe.send((job, arguments))
            if self._pipe.poll(seconds):
                return self._pipe.recv()
        return None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Lane:
    """Up to `size` processes, started as they are needed."""

    def __init__(self, size: int) -> None:
        self._size, self._room = size, asyncio.Semaphore(size)
        self._threads = ThreadPoolExecutor(size + 8, "bots")
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()
        self._closed = False

    async def run(self, job: Callable[..., T], *arguments: Any, seconds: float = 60) -> T:
        """Waits its turn. If it is cancelled while it runs, its answer is dropped."""
        await self._room.acquire()
        running = asyncio.ensure_future(self.run_now(job, *arguments, seconds=seconds))
        running.add_done_callback(self._release)
        return await asyncio.shield(running)

    async def run_now(self, job: Callable[..., T], *arguments: Any, seconds: float) -> T:
        """Starts one more process rather than wait."""
        loop = asyncio.get_running_loop()
        for _ in range(_ATTEMPTS):
            worker = (
                self._idle.pop()
                if self._idle
                else await loop.run_in_executor(self._threads, self._start)
            )
            outcome = await loop.run_in_executor(self._threads, worker.run, job, arguments, seconds)
            if self._closed:
                raise asyncio.CancelledError
            if outcome is None or len(self._idle) >= self._size:
                self._all.discard(worker)
                await loop.run_in_executor(self._threads, worker.stop)
            else:
                self._idle.append(worker)
            if outcome is not None:
                answer: T = outcome[0]
                if outcome[1] is not None:
                    raise outcome[1]
                return answer
            metrics.BOT_CRASHES.inc()
        raise JobFailed(f"A bot process died or hung {_ATTEMPTS} times over one job.")

    def close(self) -> None:
        self._closed = True
        for worker in list(self._all):
            worker.stop()

    def _start(self) -> _Worker:
        worker = _Worker()
        self._all.add(worker)
        if self._closed:
            worker.stop()
        return worker

    def _release(self, running: asyncio.Future[Any]) -> None:
        self._room.release()
        if not running.cancelled():
            running.exception()
