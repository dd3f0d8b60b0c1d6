"""Stops a compiled search on time. Compiled code that read a clock could not be cached."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any


@contextmanager
def stop_after(ms: float | None, records: Sequence[Any]) -> Iterator[None]:
    """Sets each record's `stop` field after `ms`, or when the block ends if that is sooner."""

    def stop() -> None:
        for record in records:
            record["stop"] = 1

    timer = None if ms is None else threading.Timer(max(ms, 0) / 1000, stop)
    if timer is not None:
        timer.daemon = True
        timer.start()
    try:
        yield
    finally:
        stop()
        if timer is not None:
            timer.cancel()
            timer.join()
