"""The levels that use the compiled engine."""

import random

from clifftop.core.bots import Budget
from clifftop.games.spires import engine
from clifftop.games.spires.bots.player import Player
from clifftop.games.spires.rules.state import SpiresState


class Normal(Player):
    """Looks three turns ahead: its own, the rival's, its own."""

    def _turn(self, state: SpiresState) -> str:
        return engine.look_ahead(state, self._rng)


class Hard(Player):
    """Searches as deep as its budget allows."""

    def __init__(self, rng: random.Random, budget: Budget) -> None:
        super().__init__(rng)
        self._budget = budget

    def _turn(self, state: SpiresState) -> str:
        return engine.analyse(state, self._budget, self._rng).move
