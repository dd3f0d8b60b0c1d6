"""Empire's compiled search. Numba is loaded only when one of these functions needs it."""

import random

from clifftop.core.bots import Analysis, Budget
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.state import EmpireState

VARIANTS = ("base",)


def variant(state: EmpireState) -> str:
    return "base"


def prepare(variant: str) -> None:
    from clifftop.games.empire.engine import search

    search.compile_all()


def analyse(state: EmpireState, budget: Budget, rng: random.Random) -> Analysis:
    from clifftop.games.empire.engine import search

    return search.appraise(state, budget, rng)[0]


def appraise(
    state: EmpireState, budget: Budget, rng: random.Random, move: str
) -> tuple[Analysis, float]:
    from clifftop.games.empire.engine import search

    return search.appraise(state, budget, rng, move)


def policy_move(state: EmpireState, rng: random.Random) -> str:
    from clifftop.games.empire.engine import search

    return search.policy_move(state, rng)


def perft(state: EmpireState, depth: int) -> int:
    """Counted by the rules, because the engine deals its own chance rather than the seed's."""
    if depth <= 1:
        return len(state.options) if depth else 1
    return sum(perft(Play(state).move(move), depth - 1) for move in state.options)
