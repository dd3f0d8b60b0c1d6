"""Stops a search on time, or because its answer is no longer wanted, with no second thread."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

_LOOK_EVERY = 0.04  # seconds between looks at whether the answer is still wanted


class Abandoned(Exception):
    """Nobody waits for this job any more."""


class _Watch:
    def __init__(self) -> None:
        self.is_wanted: Callable[[], bool] = lambda: True
        self.is_abandoned = False
        self.next_look = 0.0
        self.deadline = math.inf
        self.records: Sequence[Any] = ()

    def look(self) -> float:
        """Returns the time."""
        if (now := time.perf_counter()) >= self.next_look and not self.is_abandoned:
            self.is_abandoned, self.next_look = not self.is_wanted(), now + _LOOK_EVERY
        return now


_watch = _Watch()


def begin_job(is_wanted: Callable[[], bool]) -> None:
    _watch.is_wanted, _watch.is_abandoned = is_wanted, False
    _watch.next_look = 0
    check_wanted()


def check_wanted() -> None:
    _watch.look()
    if _watch.is_abandoned:
        raise Abandoned


def alarm() -> float:
    """A running search calls this. It returns the milliseconds until it should be called again."""
    now = _watch.look()
    if _watch.is_abandoned or now >= _watch.deadline:
        for record in _watch.records:
            record["stop"] = 1
        return 1000 * _LOOK_EVERY
    return 1000 * (min(_watch.deadline, _watch.next_look) - now)


@contextmanager
def stop_after(ms: float | None, records: Sequence[Any]) -> Iterator[None]:
    """As `engine.native.timer` has it."""
    _watch.deadline = math.inf if ms is None else time.perf_counter() + ms / 1000
    _watch.records = records
    try:
        yield
    finally:
        _watch.deadline, _watch.records = math.inf, ()
        for record in records:
            record["stop"] = 1
