"""A bot in Python, named as `mybot.py:Class`. `runner` is the other end of its pipe."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Message, msg
from clifftop.core.state import State
from clifftop.core.text import quote
from clifftop.outside.bots import OutsideBot
from clifftop.outside.faults import Fault, checking
from clifftop.outside.process import NO_LIMITS, Limits
from clifftop.outside.runner import MARK

# Unbuffered, so that a kill loses nothing printed, and without the current folder on its path.
_RUNNER = (sys.executable, "-u", "-P", "-X", "faulthandler", "-m", "clifftop.outside.runner")
CONSTRUCTOR_SECONDS = 30  # beyond the time for a move


@dataclass(frozen=True, slots=True)
class Plugin:
    path: Path
    name: str  # of its class; if it is empty, the runner finds that

    def __str__(self) -> str:
        return f"{self.path}:{self.name}" if self.name else str(self.path)

    @classmethod
    def find(cls, text: str) -> "Plugin":
        file, _, name = text.rpartition(":")
        if not file.lower().endswith(".py") or not name.isidentifier():
            raise InvalidInput(msg("Name a bot as FILE.py:Class, not {text}.", text=quote(text)))
        return cls.in_file(file, name)

    @classmethod
    def in_file(cls, file: str, name: str = "") -> "Plugin":
        path = Path(file).expanduser().resolve()
        if not path.is_file():
            raise InvalidInput(msg("There is no file {file}.", file=path))
        return cls(path, name)

    def load(self, limits: Limits) -> None:
        """Raises `Fault` if its file cannot be loaded."""
        PluginBot(str(self), self, 0, None, limits).process.close()

    def check(self, limits: Limits = NO_LIMITS) -> None:
        """Loads it once, so that a mistake in its file is told before any game."""
        with checking(str(self)):
            self.load(limits)


class PluginBot(OutsideBot):
    """One instance of the class, which is made at its first move."""

    def __init__(
        self,
        name: str,
        plugin: Plugin,
        seed: int,
        move_limit: float | None,
        limits: Limits = NO_LIMITS,
    ) -> None:
        super().__init__(name, (*_RUNNER, str(plugin.path), plugin.name), limits)
        self._seed, self._seconds, self._is_made = seed, move_limit, False

    def _get_ready(self, lines: Iterator[str]) -> None:
        _answer(lines)

    def _ask(self, state: State) -> str:
        if not self._is_made:
            self.process.tell(f"new {self._seed}")
            _answer(self._lines(self._seconds and self._seconds + CONSTRUCTOR_SECONDS))
            self._is_made = True
        self.process.tell(f"{state.game} {state}")
        return _answer(self._lines(self._seconds))


def _answer(lines: Iterator[str]) -> str:
    line = next(line for line in lines if MARK in line)
    cause, text, blanks, traceback = json.loads(line.partition(MARK)[2])
    if cause:
        raise Fault(cause, Message(text, tuple(blanks.items())), traceback)
    return str(text)
