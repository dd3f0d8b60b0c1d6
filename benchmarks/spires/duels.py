"""Hard against Hard on the engine's own positions, without the cost of the rules at each turn."""

import random
from collections.abc import Callable, Sequence
from contextlib import nullcontext

from clifftop.core.bots import Budget
from clifftop.engine.native.limits import NO_LIMIT
from clifftop.engine.native.timer import stop_after
from clifftop.engine.native.transposition import PROVEN
from clifftop.games.spires import GAME, book, engine
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.movegen import listing
from clifftop.games.spires.engine.search import alphabeta
from clifftop.games.spires.engine.search.tuning import MAX_DEPTH
from clifftop.games.spires.engine.searcher import Searcher
from clifftop.games.spires.rules import RULESETS, SpiresState, new
from clifftop.games.spires.rules.state import MOST_TURNS
from clifftop.games.spires.rules.talents import Pair, write_pair


def start_of(pair: Pair) -> SpiresState:
    return new(RULESETS[GAME.newest_rules], {"talents": write_pair(pair), "supply": "box"}, 0)


def placed(
    state: SpiresState, searcher: Searcher, budget: Budget, rng: random.Random
) -> SpiresState:
    """With the builders of the side to move placed as Hard would, but all in one search."""
    seat, planned = state.side, engine.placements(state, searcher, budget, rng)
    while state.placer == seat:
        state = state.play(planned.pop(0) if planned else book.placement(state, rng))
    return state


def opening(pair: Pair, searcher: Searcher, budget: Budget, rng: random.Random) -> SpiresState:
    return placed(placed(start_of(pair), searcher, budget, rng), searcher, budget, rng)


def duel(
    start: SpiresState,
    searchers: Sequence[Searcher],
    budget: Budget,
    rng: random.Random,
    before_turn: Callable[[int], None] = lambda seat: None,
) -> float:
    """Ember's score. The game stops once a search has proved its result."""
    if start.winning_moves():
        return 1.0
    position = position_of(start)
    for searcher in searchers:
        searcher.pairing.fit(position)
        searcher.record["truncated"] = 0
        searcher.record["node_limit"] = budget.nodes or NO_LIMIT
    for turn in range(MOST_TURNS):
        seat = turn % 2
        before_turn(seat)
        record = searchers[seat].record
        record["nodes"] = record["stop"] = 0
        record["noise_seed"] = rng.getrandbits(62)
        with stop_after(budget.ms, [record]) if budget.ms else nullcontext():
            alphabeta.deepen(record, position, 1, MAX_DEPTH)
        best, value = int(record["best_turn"]), int(record["best_value"])
        if not best:
            return float(seat)
        if abs(value) > PROVEN and not record["truncated"]:
            return float(1 - seat if value > 0 else seat)
        position, _ = listing.play(record, position, best)
    return 0.5
