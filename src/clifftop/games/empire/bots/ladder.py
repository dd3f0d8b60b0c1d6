"""The steps of the ladder. Each plays like the level above it, but has lapses."""

import random

from clifftop.core.bots import Bot
from clifftop.core.state import State

# The share of its decisions in which each is careful.
ATTENTION = {"random-2": 0.2, "random-3": 0.42, "random-4": 0.68, "easy-2": 0.42}


class Lapsing:
    """Plays as `careful` in a share of its decisions, and as `careless` in the rest."""

    def __init__(self, rng: random.Random, careless: Bot, careful: Bot, share: float) -> None:
        self._rng, self._careless, self._careful, self._share = rng, careless, careful, share

    def choose(self, state: State) -> str:
        return (self._careful if self._rng.random() < self._share else self._careless).choose(state)
