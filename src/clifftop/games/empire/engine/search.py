"""Flat Monte Carlo search with determinization, and successive halving at the root.

There is no tree: each legal move is an arm of a bandit, and a pull is one rollout. The budget is
split into equal stages, and each stage drops the worse half of the moves. A *node* is a move played
in a rollout, and the depth is the rollouts' mean length.
"""

import functools
import math
import random
import time

import numpy as np

from clifftop.core.bots import Analysis, Budget
from clifftop.engine.native.jit import compile_for
from clifftop.games.empire.engine import bridge, pieces, playing, policy, rollouts
from clifftop.games.empire.engine.game import GAME, MOST_MOVES
from clifftop.games.empire.engine.moves import list_moves
from clifftop.games.empire.engine.tuning import POLICY_PRIOR, ROLLOUTS_PER_BATCH, TIME_SHARE
from clifftop.games.empire.rules.state import EmpireState

_SEED_BITS = 62


@functools.cache
def compile_all() -> None:
    games, moves = np.zeros(2, GAME), np.zeros(MOST_MOVES, np.int64)
    compile_for(pieces.lay, games[0], 0, 0, 0)
    compile_for(list_moves, games[0], moves)
    compile_for(playing.play, games[0], 0)
    compile_for(policy.choose, games[0], moves)
    compile_for(rollouts.run_batch, games, moves, np.zeros((1, 1)), moves)


def policy_move(state: EmpireState, rng: random.Random) -> str:
    compile_all()
    games = bridge.load(state, rng.getrandbits(_SEED_BITS))
    number = policy.choose(games[0], np.zeros(MOST_MOVES, np.int64))
    return str(bridge.numbered_moves(state)[number])


def appraise(
    state: EmpireState, budget: Budget, rng: random.Random, move: str | None = None
) -> tuple[Analysis, float]:
    """The best move, and the score of `move`, which is rolled out on all the same deals."""
    compile_all()
    search = _Search(state, budget, rng)
    asked = [] if move is None else [search.moves.index(state.check(move))]
    best = search.successive_halving(asked)
    text, depth = str(search.moves[best]), search.nodes // search.rollouts
    analysis = Analysis(text, search.score(best), depth, search.nodes, (text,))
    return analysis, search.score(asked[0] if asked else best)


class _Search:
    """An arm is an index into `moves`."""

    def __init__(self, state: EmpireState, budget: Budget, rng: random.Random) -> None:
        self._budget, self._started = budget, time.perf_counter()
        # A sample, so that nothing in the search depends on the true deal.
        self._games = bridge.load(state.sample(state.decider, rng), rng.getrandbits(_SEED_BITS))
        self._scratch = np.zeros(MOST_MOVES, np.int64)
        legal = bridge.numbered_moves(state)
        self.moves, self._numbers = list(legal.values()), np.array(list(legal))
        self._wins = np.zeros(len(legal))
        self._deals = self.nodes = self.rollouts = 0

    def successive_halving(self, kept: list[int]) -> int:
        """The best arm. Those that are `kept` are pulled to the end, even once they are dropped."""
        prior = POLICY_PRIOR * (self._numbers == policy.choose(self._games[0], self._scratch))
        alive = list(range(len(self.moves)))
        stages = max(math.ceil(math.log2(len(alive))), 1)
        for stage in range(1, stages + 1):
            self._pull(sorted({*alive, *kept}), until=stage / stages)
            alive.sort(key=lambda arm: -self._wins[arm] - prior[arm])
            alive = alive[: math.ceil(len(alive) / 2)]
        return alive[0]

    def score(self, arm: int) -> float:
        """From -1 to 1, for an arm that was pulled to the end."""
        return float(2 * self._wins[arm] / self._deals - 1)

    def _pull(self, arms: list[int], until: float) -> None:
        """Rolls `arms` out alike, until that share of the budget is spent."""
        payoffs = np.zeros((max(ROLLOUTS_PER_BATCH // len(arms), 1), len(arms)))
        numbers = self._numbers[arms]
        while not self._deals or self._share_spent() < until:
            self.nodes += rollouts.run_batch(self._games, numbers, payoffs, self._scratch)
            self._wins[arms] += payoffs.sum(axis=0)
            self._deals += len(payoffs)
            self.rollouts += payoffs.size

    def _share_spent(self) -> float:
        ms, nodes = self._budget.ms, self._budget.nodes
        by_time = (time.perf_counter() - self._started) * 1000 / (ms * TIME_SHARE) if ms else 0
        return max(by_time, self.nodes / nodes if nodes else 0)
