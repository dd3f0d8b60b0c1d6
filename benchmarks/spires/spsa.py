"""Simultaneous perturbation stochastic approximation (SPSA), over whole numbers.

Each trial nudges every value up or down at random, and plays that against the opposite nudges. The
values then move a little toward the winner's.
"""

import math
import random
from collections.abc import Sequence

_NUDGE = 0.25  # of a value's first size, but at least 1
_REACH = 0.8  # how far from it a value may go, in the same terms
# The nudges that a value would drift by in a whole run, if every trial were won or lost by chance.
_DRIFT = 1.0


class Spsa:
    def __init__(self, start: Sequence[int], trials: int) -> None:
        self.values = [float(value) for value in start]
        self._nudges = [max(_NUDGE * abs(value), 1) for value in start]
        self._ranges = [_range(value) for value in start]
        self._trials, self._done = trials, 0

    def trial(self, number: int) -> tuple[list[int], list[int]]:
        """The values nudged one way, and the other."""
        rng = random.Random(f"rounding {number}")
        # Rounding at random lets a small value feel its fractions.
        chances = [rng.random() for _ in self.values]
        up, down = (
            [math.floor(value + chance) for value, chance in zip(moved, chances, strict=True)]
            for moved in (self._moved(number, 1), self._moved(number, -1))
        )
        return up, down

    def learn(self, number: int, score: float) -> None:
        """`score` is that of the trial's first values, from 0 to 1."""
        # The rate falls from one and a half times its mean to half of it.
        rate = _DRIFT / math.sqrt(self._trials) * max(1.5 - self._done / self._trials, 0.5)
        self.values, self._done = self._moved(number, rate * (2 * score - 1)), self._done + 1

    def _moved(self, number: int, nudges: float) -> list[float]:
        rng = random.Random(f"signs {number}")
        return [
            min(max(value + nudges * nudge * rng.choice((-1, 1)), least), most)
            for value, nudge, (least, most) in zip(
                self.values, self._nudges, self._ranges, strict=True
            )
        ]


def _range(value: int) -> tuple[int, int]:
    """A positive value stays so."""
    reach = max(round(_REACH * abs(value)), 2)
    return max(value - reach, 1) if value > 0 else value - reach, value + reach
