"""Signs of life for long work. They go to standard error, and only on a terminal."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.markup import escape
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeRemainingColumn,
)

from clifftop.core.game import Game
from clifftop.core.messages import Text, msg
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.state import State

T = TypeVar("T")


@contextmanager
def working(message: Text) -> Iterator[None]:
    console = Console(stderr=True)
    if console.is_terminal:
        with console.status(escape(terminal_reader().read(message))):
            yield
    else:
        yield


def progress_bar() -> Progress:
    console = Console(stderr=True)
    return Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}", markup=False),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )


def prepare_engine(game: Game, state: State) -> None:
    with working(msg("Loading the engine. The first time, it compiles for up to a minute.")):
        game.prepare(state)


def interruptible(work: Callable[[], T]) -> T:
    """Runs `work` on another thread, because compiled code does not notice Ctrl-C."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    # Windows delivers Ctrl-C only between waits.
    while not wait([outcome], timeout=0.2).done:
        pass
    return outcome.result()
