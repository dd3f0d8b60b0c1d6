"""Rise's compiled search. Numba is loaded only when one of these functions needs it."""

import random

from clifftop.core.bots import Analysis, Budget
from clifftop.core.parts import Analyser
from clifftop.games.rise.rules.ruleset import TOWERS
from clifftop.games.rise.rules.state import RiseState

# They share their compiled code, and each has a network.
VARIANTS = ("base", "towers")


def variant(state: RiseState) -> str:
    return "towers" if state.ruleset.variant == TOWERS else "base"


def prepare(variant: str) -> None:
    from clifftop.games.rise.engine import searcher
    from clifftop.games.rise.engine.nnue.shape import NETWORKS

    searcher.compile_all()
    NETWORKS.shipped(variant)


def analyse(
    state: RiseState, budget: Budget, rng: random.Random, network: bytes | None = None
) -> Analysis:
    from clifftop.games.rise.engine import searcher
    from clifftop.games.rise.engine.nnue.shape import NETWORKS

    loaded = NETWORKS.read(network) if network else NETWORKS.shipped(variant(state))
    return searcher.analyse(state, budget, rng, loaded)


def lines(state: RiseState, budget: Budget, rng: random.Random, count: int) -> list[Analysis]:
    return analyser(state, budget, rng, count).deepen(budget)


def analyser(state: RiseState, size: Budget, rng: random.Random, count: int) -> Analyser:
    from clifftop.games.rise.engine import searcher
    from clifftop.games.rise.engine.nnue.shape import NETWORKS

    return searcher.BestActions(state, size, NETWORKS.shipped(variant(state)), count)


def plan_turn(state: RiseState, rng: random.Random) -> str:
    from clifftop.games.rise.engine import searcher

    return searcher.plan_turn(state, rng)


def perft(state: RiseState, depth: int) -> int:
    from clifftop.games.rise.engine import searcher

    return searcher.perft(state, depth)
