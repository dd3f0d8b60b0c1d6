"""Stops a compiled search on time. Compiled code that read a clock could not be cached."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def stop_after(ms: float | None, stop: Callable[[], None]) -> Iterator[None]:
    """Calls `stop` from another thread after `ms`, and never once the block has ended."""
    if ms is None:
        yield
        return
    timer = threading.Timer(max(ms, 0) / 1000, stop)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
