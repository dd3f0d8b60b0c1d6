"""The steps between the main levels. They err as people do: by a lapse, or by not looking far."""

import random

from clifftop.core.bots import Budget
from clifftop.games.spires.bots.casual import Easy
from clifftop.games.spires.bots.player import Player
from clifftop.games.spires.bots.searching import Hard, Normal
from clifftop.games.spires.rules.state import SpiresState

# The share of its turns in which each thinks like Normal, rather than like Easy.
_ATTENTION = {"easy-2": 0.24, "easy-3": 0.5, "easy-4": 0.77}
# The share in which each plays by the network's feel, rather than like Normal.
_FEEL = {"normal-2": 0.48, "normal-3": 0.8}
# The nodes of Hard's search that each gets.
_SEARCHES = (120, 330, 850, 2000, 4300, 9000, 20_000, 48_000, 105_000, 240_000, 650_000, 1_500_000)
_NODES = {f"normal-{step}": nodes for step, nodes in enumerate(_SEARCHES, 4)}


class Lapsing(Player):
    """Plays as `careful` on a share of its turns, and as `careless` on the rest."""

    def __init__(self, rng: random.Random, careless: Player, careful: Player, share: float) -> None:
        super().__init__(rng)
        self._careless, self._careful, self._share = careless, careful, share

    def _turn(self, state: SpiresState) -> str:
        return (self._careful if self._rng.random() < self._share else self._careless).choose(state)


def rung(level: str, rng: random.Random) -> Player:
    if level in _ATTENTION:
        return Lapsing(rng, Easy(rng), Normal(rng), _ATTENTION[level])
    if level in _FEEL:
        return Lapsing(rng, Normal(rng), rung("normal-4", rng), _FEEL[level])
    return Hard(rng, Budget(None, _NODES[level]))
