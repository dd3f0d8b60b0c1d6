"""Where jobs run: this machine's cores, or a Dask cluster."""

import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from clifftop.core.errors import InvalidInput
from clifftop.core.processes import follow_parent, usable_cores

T = TypeVar("T")

_CONNECT_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Workers:
    executor: Executor
    count: int

    def run(self, job: Callable[[int], T], numbers: Iterable[int]) -> Iterator[T]:
        """Results as they come. Few jobs are queued, so that stopping early wastes little."""
        waiting, running = iter(numbers), set[Future[T]]()
        try:
            while True:
                room = 2 * self.count - len(running)
                running |= {self.executor.submit(job, number) for number in islice(waiting, room)}
                if not running:
                    return
                # Windows delivers Ctrl-C only between waits.
                done, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except BrokenProcessPool:
            raise InvalidInput("A worker process died: a bot may have crashed or exited.") from None
        finally:
            for future in running:
                future.cancel()


@contextmanager
def open_workers(count: int | None = None, cluster: str | None = None) -> Iterator[Workers]:
    if cluster is not None:
        with _cluster(cluster) as workers:
            yield workers
        return
    count, others = count or usable_cores(), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), follow_parent)
    try:
        yield Workers(pool, count)
    finally:
        # Nobody wants the games that are still running, and one can take minutes.
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise InvalidInput(
            "--cluster needs Dask: install Clifftop with the extra 'cluster'."
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        client.wait_for_workers(1)
        threads = client.nthreads()
        if max(threads.values()) > 1:
            raise InvalidInput("Start each Dask worker with --nthreads 1, and more by --nworkers.")
        yield Workers(client.get_executor(pure=False), len(threads))
