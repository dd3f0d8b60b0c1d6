"""The steps between the main levels. They err as people do: by a lapse, or by not looking far."""

import random

from clifftop.core.bots import Bot, Budget
from clifftop.core.ladder import Lapsing
from clifftop.games.rise.bots.easy import Easy
from clifftop.games.rise.bots.searching import Hard, Normal

# The share of its actions in which each thinks like Normal, rather than like Easy.
_ATTENTION = {"easy-2": 0.2, "easy-3": 0.5, "easy-4": 0.8}
# The share in which each plays by the network's feel, rather than like Normal.
_FEEL = {"normal-2": 0.3, "normal-3": 0.7}
# The nodes of Hard's search that each gets.
_SEARCHES = (1, 2500, 6000)
_NODES = {f"normal-{step}": nodes for step, nodes in enumerate(_SEARCHES, 2 + len(_FEEL))}


def rung(level: str, rng: random.Random) -> Bot:
    if level in _ATTENTION:
        return Lapsing(rng, Easy(rng), Normal(rng), _ATTENTION[level])
    if level in _FEEL:
        return Lapsing(rng, Normal(rng), Hard(rng, Budget(None, _SEARCHES[0])), _FEEL[level])
    return Hard(rng, Budget(None, _NODES[level]))
