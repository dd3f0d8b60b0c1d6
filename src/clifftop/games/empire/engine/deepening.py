"""Iterative deepening for Empire: one race after another, each with longer rollouts."""

import math
import random
import time
from dataclasses import replace

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native.limits import NO_LIMIT
from clifftop.engine.nnue.network import Network
from clifftop.games.empire.engine import tuning
from clifftop.games.empire.engine.search import Search
from clifftop.games.empire.rules.state import EmpireState


class Races:
    """It shows the last race that has had all its nodes, or the first one so far."""

    def __init__(
        self, state: EmpireState, network: Network, rng: random.Random, count: int
    ) -> None:
        self._state, self._network, self._rng = state, network, rng
        self._count = min(count, len(state.options))
        self._races_done = self._nodes_done = 0
        self._shown = self._race = self._new_race(0)

    def deepen(self, budget: Budget) -> list[Analysis]:
        deadline = time.perf_counter() + (budget.ms or math.inf) * tuning.TIME_SHARE / 1000
        limit = self._nodes + (budget.nodes or NO_LIMIT)
        while self._nodes < limit:
            more = min(tuning.NODES_PER_SLICE, limit - self._nodes)
            goal = self._nodes_for(self._races_done)
            self._race.run_to(min(self._race.nodes + more, goal))
            if self._race.nodes >= goal:
                done, nodes = self._race, self._nodes
                self._race = self._new_race(self._races_done + 1)
                self._shown, self._nodes_done = done, nodes
                self._races_done += 1
            if time.perf_counter() >= deadline:
                break
        return [replace(line, nodes=self._nodes) for line in self._shown.lines()]

    @property
    def _nodes(self) -> int:
        return self._nodes_done + self._race.nodes

    def _nodes_for(self, number: int) -> int:
        return tuning.FIRST_RACE_NODES * self._count << number

    def _new_race(self, number: int) -> Search:
        race = Search(self._state, self._network, Budget(None, self._nodes_for(number)), self._rng)
        race.widen(self._count, extra_rounds=number)
        return race
