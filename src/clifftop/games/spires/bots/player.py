"""What the levels share: each decides a draft, a placement and a turn in its own way."""

import random
from abc import ABC, abstractmethod
from typing import cast

from clifftop.core.bots import mover
from clifftop.core.state import State
from clifftop.games.spires.book import central_placement
from clifftop.games.spires.drafting import best_pick
from clifftop.games.spires.rules.state import SpiresState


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
        return central_placement(state, self._rng)

    @abstractmethod
    def _turn(self, state: SpiresState) -> str: ...
