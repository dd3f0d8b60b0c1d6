"""How addresses share the computer: how much each may have waiting, and whose turn comes next."""

import asyncio
import math
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from clifftop.api.errors import Unavailable
from clifftop.core.messages import msg
from clifftop.server import metrics

_RETRY_SECONDS = 5


class Quota:
    """Counts what is waiting. No address gets more than `each`, or more than it leaves free."""

    def __init__(self, each: float, total: float = math.inf) -> None:
        self._each, self._total = each, total
        self._held = Counter[str]()
        self.waiting = 0

    @contextmanager
    def admitted(self, address: str) -> Iterator[None]:
        if self._held[address] >= min(self._each, self._total - self.waiting):
            raise Unavailable(
                msg("The computer is busy with other games. Try again soon."), _RETRY_SECONDS
            )
        self.count(address, 1)
        try:
            yield
        finally:
            self.count(address, -1)

    def count(self, address: str, change: int) -> None:
        self.waiting += change
        self._held[address] += change
        if not self._held[address]:
            del self._held[address]
        metrics.THINKING.inc(change)


class RoundRobin:
    """A semaphore at which owners take turns, however many waiters each has."""

    def __init__(self, size: int) -> None:
        self._free = size
        self._queues: dict[str, deque[asyncio.Future[None]]] = {}  # the next to be served first

    async def acquire(self, owner: str) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._queues.setdefault(owner, deque()).append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release(owner)
            raise

    def release(self, owner: str) -> None:
        # Whoever came while this owner was being served goes before it.
        if owner in self._queues:
            self._queues[owner] = self._queues.pop(owner)
        while self._queues:
            first = next(iter(self._queues))
            queue = self._queues.pop(first)
            turn = queue.popleft()
            if queue:
                self._queues[first] = queue
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1
