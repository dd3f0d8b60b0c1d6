"""The steps between the main levels. They err as people do: by a lapse, or by not looking far."""

import random

from clifftop.core.bots import Budget
from clifftop.games.spires.bots.casual import Easy
from clifftop.games.spires.bots.player import Player
from clifftop.games.spires.bots.searching import Hard, Normal
from clifftop.games.spires.rules.state import SpiresState


class Lapsing(Player):
    """Thinks like Normal on a share of its turns, and like Easy on the rest."""

    def __init__(self, rng: random.Random, attention: float) -> None:
        super().__init__(rng)
        self._attention, self._careful, self._careless = attention, Normal(rng), Easy(rng)

    def _turn(self, state: SpiresState) -> str:
        attentive = self._rng.random() < self._attention
        return (self._careful if attentive else self._careless).choose(state)


def make(rng: random.Random, strength: float) -> Player:
    """A strength below 1 is a share of attention; above, it is the nodes of Hard's search."""
    return Lapsing(rng, strength) if strength < 1 else Hard(rng, Budget(None, int(strength)))
