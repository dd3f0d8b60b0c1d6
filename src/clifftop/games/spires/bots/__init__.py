"""The computer players of Spires. Beginner and Easy are plain Python, so they never wait."""

import random

from clifftop.core.bots import Bot, Budget
from clifftop.games.spires.bots.casual import Beginner, Easy
from clifftop.games.spires.bots.searching import Hard, Normal


def make(level: str, rng: random.Random, budget: Budget) -> Bot:
    if level == "hard":
        return Hard(rng, budget)
    return {"beginner": Beginner, "easy": Easy, "normal": Normal}[level](rng)
