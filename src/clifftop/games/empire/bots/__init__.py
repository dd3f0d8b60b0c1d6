"""The computer players of Empire. Each decides from what its own seat may know."""

import random
from typing import cast

from clifftop.core.bots import Bot, Budget, mover
from clifftop.core.state import State
from clifftop.games.empire import engine
from clifftop.games.empire.bots.easy import Easy
from clifftop.games.empire.rules.state import EmpireState


class Normal:
    """Plays by rules of thumb, with no search."""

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
        if len(moves := state.moves()) == 1:
            return moves[0]
        return engine.best_move(cast(EmpireState, state), self._budget, self._rng, self._network)


def make(level: str, rng: random.Random, budget: Budget) -> Bot:
    if level == "hard":
        return Hard(rng, budget)
    return Normal(rng) if level == "normal" else Easy(rng)
