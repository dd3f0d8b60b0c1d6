"""The computer players of Spires. Beginner and Easy are plain Python, so they never wait."""

import random

from clifftop.core.bots import Bot, Budget
from clifftop.games.spires.bots.casual import Beginner, Easy
from clifftop.games.spires.bots.ladder import rung
from clifftop.games.spires.bots.searching import Hard, Normal


def make(level: str, rng: random.Random, budget: Budget) -> Bot:
    match level:
        case "beginner":
            return Beginner(rng)
        case "easy":
            return Easy(rng)
        case "normal":
            return Normal(rng)
        case "hard":
            return Hard(rng, budget)
    return rung(level, rng)
