"""A gentle opponent, in plain Python so that it never waits for the engine."""

import random
from typing import cast

from clifftop.core.bots import mover
from clifftop.core.state import State
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Move
from clifftop.games.empire.rules.state import EmpireState

_LIKING = {"draw": -1.0, "discover": 0.0, "decline": -9.0, "ward": 9.0, "end": 0.0}
_ATTACK_SHARE = 0.35


class Easy:
    """Builds whenever it can, plays its building cards, and seldom attacks."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, state: State) -> str:
        mover(state)
        position, fierce = cast(EmpireState, state), self._rng.random() < _ATTACK_SHARE
        likings = [
            _liking(position, move, fierce) + self._rng.random() for move in position.options
        ]
        return str(position.options[likings.index(max(likings))])


def _liking(state: EmpireState, move: Move, fierce: bool) -> float:
    verb, card, target = move
    tower = state.tower_on.get(target) if isinstance(target, Space) else None
    level = tower.level if tower else 0
    if verb == "build":
        return 2 + level
    if verb == "play" and card:
        return (2 if fierce else -2) if state.ruleset.effect(card).is_attack else 2
    if verb == "resolve" and card:
        return level if state.ruleset.effect(card).deed == "raise" else -level
    return _LIKING.get(verb, 0)
