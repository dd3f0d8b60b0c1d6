"""Shares a long compile with a second process, which hands its work over through the cache."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from numba.core import event

from clifftop.core.system.files import cache_root
from clifftop.core.system.processes import usable_cores


class _Starter(event.Listener):  # type: ignore[misc]
    """Starts the process at the first function that the cache lacks."""

    def __init__(self, code: str) -> None:
        self._code = code
        self.process: subprocess.Popen[bytes] | None = None

    def on_start(self, _: object) -> None:
        code, self._code = self._code, ""
        if code and sys.executable and usable_cores() > 1 and cache_root():
            # Not by multiprocessing, which would run the caller's script again.
            command, nothing = [sys.executable, "-P", "-c", code], subprocess.DEVNULL
            with suppress(OSError):
                self.process = subprocess.Popen(
                    command, stdin=nothing, stdout=nothing, stderr=nothing
                )

    def on_end(self, _: object) -> None:
        pass


@contextmanager
def shared_with(function: Callable[..., None], *literals: object) -> Iterator[None]:
    """Calls `function` in another process while the block runs, if that has to compile anything.

    It may not run, or may fail, so the caller must still ask for what it would have compiled.
    """
    name = function.__name__
    starter = _Starter(f"from {function.__module__} import {name}; {name}(*{literals!r})")
    try:
        with event.install_listener("numba:compile", starter):
            yield
        if starter.process:
            starter.process.wait()
    finally:
        if starter.process:
            starter.process.kill()
            starter.process.wait()
