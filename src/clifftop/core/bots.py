"""What a computer player is, and what limits its thinking."""

import random
from dataclasses import dataclass
from typing import Protocol

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.integers import plain
from clifftop.core.messages import Words, msg, term
from clifftop.core.state import GAME_OVER, State
from clifftop.core.text import quote

DEFAULT_MS = 500
MAX_MS = 3_600_000
MAX_NODES = 10**12
MAX_THREADS = 64
MAX_LINES = 256

_LEVEL_TITLES = {
    "random": term("level", "Random"),
    "beginner": term("level", "Beginner"),
    "easy": term("level", "Easy"),
    "normal": term("level", "Normal"),
    "hard": term("level", "Hard"),
}


class Bot(Protocol):
    """Any object with `choose`."""

    def choose(self, state: State) -> str:
        """A legal move for the seat that is to move."""


@dataclass(frozen=True, slots=True)
class Level:
    """A built-in computer player."""

    name: str
    blurb: Words  # one line for the new-game screen
    compiled: bool = False  # it needs the game's engine
    listed: bool = True  # the page offers it
    rung: bool = False  # a step of the ladder between the main levels

    @property
    def title(self) -> Words:
        """The rung "normal-3" is shown as "Normal 3"."""
        level, _, number = self.name.partition("-")
        title = _LEVEL_TITLES[level]
        return term("level", "{level} {number}", level=title, number=number) if number else title


@dataclass(frozen=True, slots=True)
class Budget:
    """When a search stops: at `ms` or at `nodes`, whichever is set and comes first."""

    ms: int | None = DEFAULT_MS
    nodes: int | None = None
    threads: int = 1  # for an engine that can use more

    def share(self, parts: int) -> "Budget":
        """One of so many equal parts."""
        ms, nodes = (limit and max(limit // parts, 1) for limit in (self.ms, self.nodes))
        return Budget(ms, nodes, self.threads)

    @classmethod
    def of(cls, ms: int | None = None, nodes: int | None = None, threads: int = 1) -> "Budget":
        """Checked limits; with neither, the default time."""
        ms, nodes, threads = plain(ms), plain(nodes), plain(threads)
        limits = ("ms", ms, MAX_MS), ("nodes", nodes, MAX_NODES), ("threads", threads, MAX_THREADS)
        for name, value, most in limits:
            if value is not None and (type(value) is not int or not 1 <= value <= most):
                raise InvalidInput(
                    msg(
                        "{name} is a whole number from 1 to {most:,}, not {value}.",
                        name=name,
                        most=most,
                        value=quote(value),
                    )
                )
        return cls(DEFAULT_MS if ms is None and nodes is None else ms, nodes, threads)


@dataclass(frozen=True, slots=True)
class Analysis:
    """What a search found."""

    move: str
    score: float  # the mover's expected result, from -1 to 1
    depth: int
    nodes: int
    line: tuple[str, ...]
    ends_in: int | None = None  # where the result is proved, the moves until then

    @property
    def moves(self) -> tuple[str, ...]:
        """The play that is expected, starting with `move`."""
        return self.line


def count_lines(wanted: int) -> int:
    """How many lines to search for, when somebody asks for `wanted`."""
    wanted = plain(wanted)
    if type(wanted) is not int or wanted < 1:
        raise InvalidInput(
            msg("lines is a whole number from 1 up, not {value}.", value=quote(wanted))
        )
    return min(wanted, MAX_LINES)


def mover(state: State) -> int:
    """The seat that a bot is asked to choose for."""
    seat = state.to_move
    if seat is None:
        raise IllegalMove(GAME_OVER)
    return seat


class RandomBot:
    """Plays any legal move."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, state: State) -> str:
        mover(state)
        return self._rng.choice(state.some_moves())


RANDOM = Level("random", msg("Plays any legal move."), listed=False)
