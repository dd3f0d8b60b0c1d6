"""The computer players of Rise. Easy is plain Python, so it never waits for the engine."""

import random

from clifftop.core.bots import Bot, Budget
from clifftop.games.rise.bots.easy import Easy
from clifftop.games.rise.bots.ladder import rung
from clifftop.games.rise.bots.searching import Hard, Normal

__all__ = ["Easy", "Hard", "Normal", "make"]


def make(level: str, rng: random.Random, budget: Budget) -> Bot:
    match level:
        case "easy":
            return Easy(rng)
        case "normal":
            return Normal(rng)
        case "hard":
            return Hard(rng, budget)
    return rung(level, rng)
