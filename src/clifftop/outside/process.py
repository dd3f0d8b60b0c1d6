"""A bot's process, which is spoken to in lines and with a deadline."""

import atexit
import logging
import math
import os
import queue
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from io import BufferedReader
from subprocess import PIPE, TimeoutExpired
from typing import IO, cast

from clifftop.core.messages import Words, msg
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.outside import groups
from clifftop.outside.faults import Fault
from clifftop.outside.memory import MemoryWatch

Command = tuple[str, ...]

READY_SECONDS = 180
PATIENCE_SECONDS = 10  # before a line says who is being waited for
LONGEST_LINE = 2**16
PRINTED_BYTES = 4000  # what is kept of a quiet bot's standard error: the end

# Windows delivers Ctrl-C only between waits, and a bot's children can keep its pipe open after it.
_POLL_SECONDS = 0.5

log = logging.getLogger("clifftop.outside")


@dataclass(frozen=True, slots=True)
class Limits:
    """What a bot's process is held to, beside its time for a move."""

    megabytes: int | None = None
    load_seconds: float | None = None  # in place of `READY_SECONDS`
    is_quiet: bool = False  # what it prints is kept from the terminal


NO_LIMITS = Limits()


class Process:
    """It may be closed from any thread."""

    def __init__(self, command: Command, limits: Limits = NO_LIMITS) -> None:
        # With a fixed hash seed a set keeps its order, so that a match can be repeated.
        env = {**os.environ, "PYTHONHASHSEED": "0"}
        with ExitStack() as ending:
            try:
                self._child = groups.start(command, env, ending, PIPE if limits.is_quiet else None)
            except OSError as error:
                why = msg("It could not be started: {cause}.", cause=error.strerror)
                raise Fault("error", why) from None
            self._ending = ending.pop_all()
        self.command, self.limits, self.pid = command, limits, self._child.pid
        self._memory: MemoryWatch | None = None
        if limits.megabytes:
            self._memory = MemoryWatch(self.pid, limits.megabytes, lambda: self in _idle)
            self._ending.callback(self._memory.stop)
        self._printed = b""
        self._draining = threading.Thread(target=self._drain, daemon=True)
        self._draining.start()
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=100)
        self._closing, self._remarks = threading.Lock(), set[Words]()
        _open.add(self)
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._child.poll() is None

    @property
    def megabytes(self) -> float:
        """What it holds, if it has a limit."""
        return self._memory.used if self._memory else 0

    def take_printed(self) -> str:
        """The end of what a quiet bot has printed since the last call."""
        if not self.is_running:
            self._draining.join(_POLL_SECONDS)
        printed, self._printed = self._printed, b""
        return printed.decode(errors="replace")

    def tell(self, line: str) -> None:
        # If it has died, waiting for its answer says so.
        with suppress(OSError, ValueError):
            stdin = cast(IO[bytes], self._child.stdin)
            stdin.write(f"{line}\n".encode())
            stdin.flush()

    def lines(self, seconds: float | None, remark: Words | None = None) -> Iterator[str]:
        """What it writes, until a `Fault` says that it has ended or that `seconds` have passed.

        After a long wait `remark` is logged, once.
        """
        started, limit = time.monotonic(), seconds or math.inf
        while (waited := time.monotonic() - started) < limit:
            if remark and waited >= PATIENCE_SECONDS and remark not in self._remarks:
                self._remarks.add(remark)
                log.warning(terminal_reader().read(remark))
            was_running = self.is_running
            try:
                line = self._lines.get(timeout=min(limit - waited, _POLL_SECONDS))
            except queue.Empty:
                if was_running:
                    continue
                line = None
            if line is None:
                raise self._death()
            yield line
        raise Fault.late(limit)

    def close(self) -> None:
        with self._closing:
            self._ending.close()
            _open.discard(self)

    def _death(self) -> Fault:
        if self._memory and self._memory.is_exceeded:
            why = msg("It used more than {most:,} MB of memory.", most=self._memory.megabytes)
            return Fault("memory", why)
        try:
            status = self._child.wait(2)
        except TimeoutExpired:
            return Fault("error", msg("It closed its output before it answered."))
        if status < 0:
            why = msg(
                "It died before it answered: it crashed with signal {number}, {name}.",
                number=-status,
                name=signal.strsignal(-status),
            )
        elif status >= 256:  # Windows gives a crash a code such as 0xC0000005
            why = msg("It died before it answered: it crashed with code {code:#X}.", code=status)
        else:
            why = msg("It died before it answered: it exited with status {status}.", status=status)
        return Fault("exited" if 0 <= status < 256 else "crashed", why)

    def _read(self) -> None:
        with cast(IO[bytes], self._child.stdout) as stdout:
            while self in _open and (line := stdout.readline(LONGEST_LINE)):
                self._pass_on(line.decode("utf-8-sig", "replace").strip())
        self._pass_on(None)

    def _drain(self) -> None:
        if self._child.stderr:
            with cast(BufferedReader, self._child.stderr) as stderr:
                while more := stderr.read1(LONGEST_LINE):
                    self._printed = (self._printed + more)[-PRINTED_BYTES:]

    def _pass_on(self, line: str | None) -> None:
        while self in _open:
            with suppress(queue.Full):
                self._lines.put(line, timeout=_POLL_SECONDS)
                return


_open: set[Process] = set()
# Starting a bot can take long, so its process is kept for the next game. The oldest is first.
_idle: list[Process] = []
_choosing = threading.Lock()


def keep(process: Process) -> None:
    with _choosing:
        _idle.append(process)


def take_kept(command: Command, limits: Limits = NO_LIMITS) -> Process | None:
    with _choosing:
        for process in _idle[::-1]:
            if (process.command, process.limits) == (command, limits):
                _idle.remove(process)
                if process.is_running:
                    return process
                process.close()
    return None


def trim_kept(most: int) -> None:
    """Closes the oldest until `most` are left, which hold no more memory than one of them may."""
    with _choosing:
        while len(_idle) > most or (
            _idle[1:] and sum(kept.megabytes for kept in _idle) > (_idle[0].limits.megabytes or 0)
        ):
            _idle.pop(0).close()


@atexit.register
def close_all() -> None:
    with _choosing:
        _idle.clear()
    for process in list(_open):
        process.close()
