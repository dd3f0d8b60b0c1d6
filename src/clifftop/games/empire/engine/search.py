"""Runs the compiled engine on a state of the rules."""

import functools
import random
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native.jit import compile_for
from clifftop.engine.native.limits import NO_LIMIT
from clifftop.engine.native.memory import Record
from clifftop.engine.nnue.network import Network
from clifftop.games.empire.engine import bridge, pieces, policy, race, tuning
from clifftop.games.empire.engine.codes import NONE
from clifftop.games.empire.engine.game import GAME, GAMES, MOST_MOVES, ROOT
from clifftop.games.empire.rules.state import EmpireState

SEED_BITS = 62


@functools.cache
def compile_all() -> None:
    games, moves = np.zeros(GAMES, GAME), room_for_moves()
    compile_for(pieces.lay, games[ROOT], 0, 0, 0)
    compile_for(policy.choose, games[ROOT], moves)
    compile_for(race.run, np.zeros(1, race.SEARCH)[0], games, moves, 0)


def room_for_moves() -> NDArray[Any]:
    return np.empty(MOST_MOVES, np.int64)


def new_search(network: Network, nodes: int, rng: random.Random) -> Record:
    """It holds only the address of `network`, which the caller must keep."""
    s = np.zeros(1, race.SEARCH)[0]
    s["weights"], s["budget"] = network.weights.ctypes.data, nodes
    s["chance"], s["asked"] = rng.getrandbits(SEED_BITS), NONE
    return s


def policy_move(state: EmpireState, rng: random.Random) -> str:
    compile_all()
    chance = rng.getrandbits(SEED_BITS)
    if len(state.options) == 1:
        return str(state.options[0])
    games = bridge.load(state, chance)
    return str(bridge.numbered_moves(state)[policy.choose(games[ROOT], room_for_moves())])


class Search:
    def __init__(
        self, state: EmpireState, network: Network, budget: Budget, rng: random.Random
    ) -> None:
        compile_all()
        self._state, self._network, self._budget = state, network, budget
        self._started = time.perf_counter()
        # A sample, so that nothing in the search depends on the true deal.
        self._games = bridge.load(state.sample(state.decider, rng), 0)
        self._legal = bridge.numbered_moves(state)
        by_time = budget.ms * tuning.NODES_PER_MS if budget.ms else NO_LIMIT
        self._s = new_search(network, min(by_time, budget.nodes or NO_LIMIT), rng)
        bridge.remember(self._s, state)

    def best_move(self) -> str:
        """It stops as soon as one candidate is left."""
        if self._state.players == 2 and self._s["budget"] >= tuning.LEAST_NODES_FOR_EXTRA_ROUNDS:
            self._s["extra_rounds"] = tuning.EXTRA_ROUNDS
        return self._run()

    def appraise(self, move: str | None = None) -> tuple[Analysis, float]:
        """The best move, and the score of `move`, which is rolled out on all the same deals."""
        s = self._s
        # A chance that counted on weak rivals would be too high.
        s["least_deals"], s["respects_rivals"] = tuning.LEAST_DEALS_FOR_A_SCORE, True
        if move is not None:
            asked = self._state.check(move)
            s["asked"] = next(number for number, legal in self._legal.items() if legal == asked)
        best = self._run()
        scores = (2 * s["wins"] / (tuning.PRIOR_DEALS + s["deals"]) - 1).tolist()
        depth = max(int(s["moves_played"] // max(s["rollouts"], 1)), 1)
        place = s["leader"] if move is None else s["moves"].tolist().index(s["asked"])
        return Analysis(best, scores[s["leader"]], depth, int(s["nodes"]), (best,)), scores[place]

    def _run(self) -> str:
        s, moves, ms = self._s, room_for_moves(), self._budget.ms
        nodes, size = self._budget.nodes or NO_LIMIT, tuning.NODES_PER_SLICE
        while not race.run(s, self._games, moves, min(int(s["nodes"]) + size, nodes)):
            spent = (time.perf_counter() - self._started) * 1000
            if s["nodes"] >= nodes or (ms and spent >= ms * tuning.TIME_SHARE):
                break
        return str(self._legal[s["moves"][s["leader"]]])
