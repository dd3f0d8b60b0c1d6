"""The levels that use the compiled engine."""

import math
import random
import time
from typing import TYPE_CHECKING, cast

from clifftop.core.bots import Budget
from clifftop.core.progress import Progress
from clifftop.core.state import State
from clifftop.games.spires import book, engine
from clifftop.games.spires.bots.player import Player
from clifftop.games.spires.rules.state import SpiresState

if TYPE_CHECKING:
    from clifftop.games.spires.engine.searcher import Searcher

# A pick or a placement is chosen with no line of play, so a report on it needs this much time left.
_MS_FOR_A_GLANCE = 15


class Normal(Player):
    """Looks three turns ahead: its own, the rival's, its own."""

    def _turn(self, state: SpiresState) -> str:
        return engine.look_ahead(state, 3, self._rng)


class Hard(Player):
    """Searches as deep as its budget allows."""

    def __init__(self, rng: random.Random, budget: Budget, network: bytes | None = None) -> None:
        super().__init__(rng)
        self._budget, self._network = budget, network
        self._searchers: dict[str, Searcher] = {}

    def choose(self, state: State) -> str:
        started, move = time.perf_counter(), super().choose(state)
        position = cast(SpiresState, state)
        if position.phase != "play" and (progress := Progress.of(self._budget)):
            spent = 1000 * (time.perf_counter() - started)
            if (self._budget.ms or math.inf) - spent >= _MS_FOR_A_GLANCE:
                progress.report(engine.glance(position, move))
        return move

    def _place(self, state: SpiresState) -> str:
        if not any(state.talents):
            return book.placement(state, self._rng)
        planned = engine.placements(state, self._searcher(state), self._budget, self._rng)
        return planned[0] if planned else book.placement(state, self._rng)

    def _turn(self, state: SpiresState) -> str:
        return self._searcher(state).choose(state, self._budget, self._rng.getrandbits(62))

    def _searcher(self, state: SpiresState) -> "Searcher":
        engine.prepare_extras(state)
        variant = engine.variant(state)
        if variant not in self._searchers:
            self._searchers[variant] = engine.searcher_for(state, self._budget, self._network)
        return self._searchers[variant]
