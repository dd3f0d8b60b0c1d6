"""The steps between the main levels. They err as people do: by a lapse, or by not looking far."""

import random
from typing import TypeVar

from clifftop.core.bots import Bot, Budget
from clifftop.core.ladder import Lapsing
from clifftop.games.rise.bots.easy import Easy
from clifftop.games.rise.bots.searching import Hard, Normal

T = TypeVar("T", int, float)


def _steps(above: str, first: int, *values: T) -> dict[str, T]:
    return {f"{above}-{step}": value for step, value in enumerate(values, first)}


# The share of its actions in which each thinks like Normal, rather than like Easy.
_ATTENTION = _steps("easy", 2, 0.12, 0.29, 0.46, 0.62, 0.745, 0.845, 0.93)
# The share in which each plays by the network's feel, rather than like Normal.
_FEEL = _steps("normal", 2, 0.28, 0.51, 0.68, 0.8, 0.91)
# The nodes of Hard's search that each gets. With one, it still looks to the end of its turn.
_NODES = _steps("normal", 7, 1, 1200, 3000, 7000, 26_000, 95_000, 360_000, 1_400_000)


def rung(level: str, rng: random.Random) -> Bot:
    if level in _ATTENTION:
        return Lapsing(rng, Easy(rng), Normal(rng), _ATTENTION[level])
    if level in _FEEL:
        return Lapsing(rng, Normal(rng), Hard(rng, Budget(None, 1)), _FEEL[level])
    return Hard(rng, Budget(None, _NODES[level]))
