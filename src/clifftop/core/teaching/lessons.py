"""Short guided positions that teach a game by tapping, on its real rules."""

import re
from dataclasses import dataclass

from clifftop.core.messages import Text
from clifftop.core.options import Options


@dataclass(frozen=True, slots=True)
class Task:
    ask: Text
    accepts: str  # a pattern that a right move matches whole
    hint: Text  # said after any other move, which is then taken back
    reply: tuple[str, ...] = ()  # the moves that follow by themselves

    def is_met_by(self, move: str) -> bool:
        return re.fullmatch(self.accepts, move) is not None


@dataclass(frozen=True, slots=True)
class Lesson:
    """The learner has seat 0."""

    title: Text
    position: str
    tasks: tuple[Task, ...]
    moral: Text


@dataclass(frozen=True, slots=True)
class Trial:
    """A small position in which to try one part of a game, such as a talent, by playing freely."""

    title: Text
    position: str
    move: str  # the one that is suggested
    ask: Text
    sequel: Text  # said after the first move
    options: Options  # those of a whole game with it
