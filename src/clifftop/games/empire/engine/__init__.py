"""Empire's compiled search. Numba is loaded only when one of these functions needs it."""

import random
from typing import TYPE_CHECKING

from clifftop.core.bots import Analysis, Budget
from clifftop.core.parts import Analyser
from clifftop.core.ruleset import FIRST_RULES
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.state import EmpireState

if TYPE_CHECKING:
    from clifftop.games.empire.engine.search import Search

# One compiled engine plays both, each with its own network: the first rules, and the later ones.
VARIANTS = ("base", "balanced")


def variant(state: EmpireState) -> str:
    return VARIANTS[state.ruleset.number != FIRST_RULES]


def prepare(variant: str) -> None:
    from clifftop.games.empire.engine import search
    from clifftop.games.empire.engine.nnue import shape

    search.compile_all()
    shape.NETWORKS.shipped(variant)


def analyse(state: EmpireState, budget: Budget, rng: random.Random) -> Analysis:
    return _search(state, budget, rng).appraise()[0]


def lines(state: EmpireState, budget: Budget, rng: random.Random, count: int) -> list[Analysis]:
    return analyser(state, budget, rng, count).deepen(budget)


def analyser(state: EmpireState, size: Budget, rng: random.Random, count: int) -> Analyser:
    from clifftop.games.empire.engine.deepening import Races
    from clifftop.games.empire.engine.nnue import shape

    return Races(state, shape.NETWORKS.shipped(variant(state)), rng, count)


def appraise(
    state: EmpireState, budget: Budget, rng: random.Random, move: str
) -> tuple[Analysis, float]:
    return _search(state, budget, rng).appraise(move)


def best_move(state: EmpireState, budget: Budget, rng: random.Random, network: bytes | None) -> str:
    return _search(state, budget, rng, network).best_move()


def policy_move(state: EmpireState, rng: random.Random) -> str:
    from clifftop.games.empire.engine import search

    return search.policy_move(state, rng)


def perft(state: EmpireState, depth: int) -> int:
    """Counted by the rules, because the engine deals its own chance rather than the seed's."""
    if depth <= 1:
        return len(state.options) if depth else 1
    return sum(perft(Play(state).move(move), depth - 1) for move in state.options)


def _search(
    state: EmpireState, budget: Budget, rng: random.Random, network: bytes | None = None
) -> "Search":
    from clifftop.games.empire.engine.nnue import shape
    from clifftop.games.empire.engine.search import Search

    loaded = shape.NETWORKS.read(network) if network else shape.NETWORKS.shipped(variant(state))
    return Search(state, loaded, budget, rng)
