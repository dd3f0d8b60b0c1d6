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
from clifftop.core.messages import msg
from clifftop.core.system.processes import follow_parent, usable_cores

N = TypeVar("N")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Workers:
    executor: Executor
    count: Callable[[], int]  # a cluster's changes as it runs

    def run(
        self, job: Callable[[N], T], tasks: Iterable[N], until: Callable[[], bool] = lambda: False
    ) -> Iterator[T]:
        """Results as they come. Few jobs are queued, so that stopping early wastes little."""
        waiting, running = iter(tasks), set[Future[T]]()
        try:
            while not until():
                room = max(2 * max(self.count(), 1) - len(running), 0)
                running |= {self.executor.submit(job, task) for task in islice(waiting, room)}
                if not running:
                    return
                # Windows delivers Ctrl-C only between waits.
                done, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except BrokenProcessPool:
            raise InvalidInput(
                msg("A worker process was killed, perhaps for lack of memory.")
            ) from None


@contextmanager
def open_workers(count: int | None = None, cluster: str | None = None) -> Iterator[Workers]:
    if cluster is not None:
        with _cluster(cluster) as workers:
            yield workers
        return
    count, others = count or usable_cores(), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), follow_parent)
    try:
        yield Workers(pool, lambda: count)
    finally:
        # Nobody wants the games that are still running, and one can take minutes.
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from clifftop.arena.cluster import connect
    except ImportError:
        raise InvalidInput(
            msg("--cluster needs Dask: install Clifftop with the extra 'cluster'.")
        ) from None
    with connect(address) as cluster:
        yield Workers(cluster, cluster.size)
