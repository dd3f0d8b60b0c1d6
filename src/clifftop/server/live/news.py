"""Tells whoever follows one of the club's topics that it has changed."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Each reader then fetches the whole, so a busy topic is told only so often.
_QUIET_SECONDS = 0.75


class News:
    def __init__(self) -> None:
        self._readers = defaultdict[str, set[Callable[[], None]]](set)
        self._resting: dict[str, bool] = {}  # and whether each has changed again meanwhile

    @contextmanager
    def following(self, topic: str, tell: Callable[[], None]) -> Iterator[None]:
        self._readers[topic].add(tell)
        try:
            yield
        finally:
            self._readers[topic].discard(tell)
            if not self._readers[topic]:
                del self._readers[topic]

    def heard(self, topic: str) -> None:
        if topic in self._resting:
            self._resting[topic] = True
        elif topic in self._readers:
            self._resting[topic] = False
            asyncio.get_running_loop().call_later(_QUIET_SECONDS, self._rested, topic)
            for tell in self._readers[topic]:
                tell()

    def tell_all(self) -> None:
        for topic in list(self._readers):
            self.heard(topic)

    def _rested(self, topic: str) -> None:
        if self._resting.pop(topic):
            self.heard(topic)
