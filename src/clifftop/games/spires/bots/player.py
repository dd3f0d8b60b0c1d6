"""What the levels share: each decides a draft, a placement and a turn in its own way."""

import random
from abc import ABC, abstractmethod
from typing import cast

from clifftop.core.bots import mover
from clifftop.core.state import State
from clifftop.games.spires.bots.drafting import best_pick
from clifftop.games.spires.rules.squares import ring
from clifftop.games.spires.rules.state import SpiresState

# How much a level that does not search its placement likes each ring, from the middle out.
_RING_WEIGHTS = (3, 1, 0)


class Player(ABC):
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, state: State) -> str:
        mover(state)
        position = cast(SpiresState, state)
        if position.phase == "draft":
            return self._pick(position)
        if position.phase == "place":
            return self._place(position)
        return self._turn(position)

    def _pick(self, state: SpiresState) -> str:
        return best_pick(state)

    def _place(self, state: SpiresState) -> str:
        """One of the nine inner squares, of which some are always free."""
        children = state.children()
        taken = set(state.builders[state.side])
        squares = [min(set(child.builders[state.side]) - taken) for child in children.values()]
        weights = [_RING_WEIGHTS[ring(square)] for square in squares]
        return self._rng.choices(list(children), weights)[0]

    @abstractmethod
    def _turn(self, state: SpiresState) -> str: ...
