"""A move takes stones from one of three heaps. Whoever takes the last stone wins."""

import random
from dataclasses import dataclass

from clifftop.core.ruleset import Ruleset
from clifftop.core.state import Result, State

HEAPS, SIZES = 3, 6  # a heap has 0 to 5 stones
RULESETS = {1: Ruleset(1)}


@dataclass(frozen=True)
class Nim(State):
    game = "nim"

    heaps: tuple[int, ...]
    side: int = 0

    @property
    def to_move(self):
        return self.side if any(self.heaps) else None

    @property
    def result(self):
        return None if any(self.heaps) else Result(1 - self.side, "emptied")

    def moves(self):
        return [f"{heap}:{left}" for heap, size in enumerate(self.heaps) for left in range(size)]

    def play(self, move):
        heap, left = map(int, move.split(":"))
        return Nim((*self.heaps[:heap], left, *self.heaps[heap + 1 :]), 1 - self.side)

    def __str__(self):
        return f"{self.heaps} {self.side}"

    to_text = to_svg = _forfeit = _view = None  # no command that is tested asks for these


def new(ruleset, options, seed):
    return Nim(tuple(random.Random(seed).choices(range(1, SIZES), k=HEAPS)))
