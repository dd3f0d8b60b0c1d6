"""Holds a bot to an amount of memory.

It is measured, rather than capped by the system. macOS has no such cap, and Linux's counts the
addresses that NumPy or a JVM reserves and never uses.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import psutil

MEGABYTE = 2**20

_POLL_SECONDS = 0.05
_POLLS_TO_A_CENSUS = 5  # finding its children means reading every process on the machine


class MemoryWatch:
    """Kills a process and its children once they hold more than `megabytes` between them."""

    def __init__(self, pid: int, megabytes: int, is_idle: Callable[[], bool]) -> None:
        self.megabytes, self.used, self.is_exceeded = megabytes, 0.0, False
        self._is_idle, self._stopped = is_idle, threading.Event()
        threading.Thread(target=self._watch, args=(pid,), daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _watch(self, pid: int) -> None:
        with suppress(psutil.Error):
            family = [parent := psutil.Process(pid)]
            for poll in count(1):
                if self._stopped.wait(_POLL_SECONDS):
                    return
                if poll % _POLLS_TO_A_CENSUS == 0 and not self._is_idle():
                    family = [parent, *parent.children(recursive=True)]
                self.used = sum(map(_resident, family)) / MEGABYTE
                if self.used > self.megabytes:
                    break
            self.is_exceeded = True
            for member in family:
                with suppress(psutil.Error):
                    member.kill()


def _resident(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0
