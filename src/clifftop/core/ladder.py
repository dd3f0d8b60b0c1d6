"""The steps between a game's main levels."""

import random
from dataclasses import dataclass

from clifftop.core.bots import Bot, Level
from clifftop.core.messages import Words
from clifftop.core.state import State


def rungs(above: str, first: int, last: int, blurb: Words) -> list[Level]:
    return [Level(f"{above}-{n}", blurb, compiled=True, rung=True) for n in range(first, last + 1)]


@dataclass(frozen=True, slots=True)
class Lapsing:
    """Plays as `careful` on a share of its moves, and as `careless` on the rest."""

    rng: random.Random
    careless: Bot
    careful: Bot
    share: float

    def choose(self, state: State) -> str:
        return (self.careful if self.rng.random() < self.share else self.careless).choose(state)
