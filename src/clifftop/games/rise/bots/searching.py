"""The levels that use the compiled engine."""

import random
from typing import cast

from clifftop.core.bots import Budget, mover
from clifftop.core.state import State
from clifftop.games.rise import engine
from clifftop.games.rise.rules.state import RiseState


class Normal:
    """Plans its own turn, and sees whether the rival could win in theirs."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, state: State) -> str:
        mover(state)
        return engine.plan_turn(cast(RiseState, state), self._rng)


class Hard:
    """Searches as deep as its budget allows."""

    def __init__(self, rng: random.Random, budget: Budget, network: bytes | None = None) -> None:
        self._rng, self._budget, self._network = rng, budget, network

    def choose(self, state: State) -> str:
        mover(state)
        return engine.analyse(cast(RiseState, state), self._budget, self._rng, self._network).move
