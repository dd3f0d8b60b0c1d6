"""Plays an outside engine through the engine protocol."""

import atexit
import contextlib
import os
import queue
import shlex
import shutil
import subprocess
import threading
import time
from typing import IO, cast

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.game import Game
from clifftop.core.state import State
from clifftop.core.text import MAX_POSITION_LENGTH, quote

READY_SECONDS = 180
GRACE_SECONDS = 2  # beyond twice the time that it was given


class EngineFault(Exception):
    """The engine hung, died or answered nonsense. The message follows its name."""


def split_command(command: str) -> tuple[str, ...]:
    try:
        words = [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
    except ValueError as error:
        raise InvalidInput(f"Cannot read the command {quote(command)}: {error}.") from None
    if not words or shutil.which(words[0]) is None:
        raise InvalidInput(f"There is no program {quote(words[0] if words else '')} to run.")
    return tuple(words)


class Engine:
    """A running engine that has said that it is ready."""

    def __init__(self, command: tuple[str, ...]) -> None:
        try:
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise EngineFault(f"could not be started: {error.strerror}") from None
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1000)
        self.info = ""  # its latest line of information
        threading.Thread(target=self._read, daemon=True).start()
        atexit.register(self.close)
        self.tell("ready")
        self.answer(READY_SECONDS, only="ok")

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def tell(self, line: str) -> None:
        # If it has died, waiting for its answer says so.
        with contextlib.suppress(OSError, ValueError):
            stdin = cast(IO[bytes], self._process.stdin)
            stdin.write(f"{line}\n".encode())
            stdin.flush()

    def answer(self, seconds: float, only: str | None = None) -> str:
        """Its next line but for information. With `only`, other lines are passed over too."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            try:
                line = self._lines.get(timeout=left)
            except queue.Empty:
                break
            if line is None:
                self.close()
                raise EngineFault("died before it answered")
            if line.startswith("info"):
                self.info = line
            elif line and only in (None, line):
                return line
        self.close()
        raise EngineFault(f"gave no answer within {seconds:g} s")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            cast(IO[bytes], self._process.stdin).close()

    def _read(self) -> None:
        with cast(IO[bytes], self._process.stdout) as stdout:
            while line := stdout.readline(2 * MAX_POSITION_LENGTH):
                self._lines.put(line.decode("utf-8-sig", "replace").strip())
        self._lines.put(None)


# Starting an engine can take long, so a worker keeps its idle ones for the next game.
_idle: dict[tuple[str, ...], list[Engine]] = {}


class OutsideBot:
    def __init__(self, game: Game, command: tuple[str, ...], ms: int) -> None:
        self._game, self._command, self._ms = game, command, ms
        idle = _idle.setdefault(command, [])
        self._engine = idle.pop() if idle and idle[-1].is_running else Engine(command)
        self._engine.tell("new")

    def choose(self, state: State) -> str:
        self._engine.tell(f"go {self._ms} {state}")
        answer = self._engine.answer(2 * self._ms / 1000 + GRACE_SECONDS)
        try:
            return self._move_in(answer, state)
        except EngineFault:
            # Whatever else it has printed would be taken for its next answer.
            self._engine.close()
            raise

    def close(self) -> None:
        if self._engine.is_running:
            _idle[self._command].append(self._engine)

    def _move_in(self, answer: str, state: State) -> str:
        if answer.startswith("error"):
            raise EngineFault(f"reported: {answer[:200]}")
        try:
            child = self._game.rules.parse(answer)
        except InvalidInput:
            try:
                state.play(answer)
            except (InvalidInput, IllegalMove) as error:
                raise EngineFault(f"played {quote(answer)}, which is not legal. {error}") from None
            return answer
        if (move := state.move_to(child)) is None:
            raise EngineFault(f"answered with a position that no legal move leads to: {answer}")
        return move
