"""The computer players of Empire. Each decides from what its own seat may know."""

import random
from typing import cast

from clifftop.core.bots import Bot, Budget, RandomBot, mover
from clifftop.core.ladder import Lapsing
from clifftop.core.progress import Watched
from clifftop.core.state import State
from clifftop.games.empire import engine
from clifftop.games.empire.bots.easy import Easy
from clifftop.games.empire.rules.state import EmpireState

# Each step of the ladder plays like the level above it in this share of its decisions.
_ATTENTION = {"random-2": 0.2, "random-3": 0.42, "random-4": 0.68, "easy-2": 0.42}


class Normal:
    """Plays by rules of thumb, which is how Hard imagines its rivals playing."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, state: State) -> str:
        mover(state)
        return engine.policy_move(cast(EmpireState, state), self._rng)


class Hard:
    """Plays its network's best moves out, over many deals of the cards that it cannot see."""

    def __init__(self, rng: random.Random, budget: Budget, network: bytes | None = None) -> None:
        self._rng, self._budget, self._network = rng, budget, network

    def choose(self, state: State) -> str:
        mover(state)
        if len(moves := state.moves()) == 1 and not isinstance(self._budget, Watched):
            return moves[0]
        return engine.best_move(cast(EmpireState, state), self._budget, self._rng, self._network)


def make(level: str, rng: random.Random, budget: Budget) -> Bot:
    match level:
        case "easy":
            return Easy(rng)
        case "normal":
            return Normal(rng)
        case "hard":
            return Hard(rng, budget)
    if level.startswith("random"):
        return Lapsing(rng, RandomBot(rng), Easy(rng), _ATTENTION[level])
    return Lapsing(rng, Easy(rng), Normal(rng), _ATTENTION[level])
