"""Spires' compiled search. Numba is loaded only when one of these functions needs it."""

import random
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from clifftop.core.bots import Analysis, Budget
from clifftop.core.parts import Analyser
from clifftop.games.spires import book, drafting
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS

if TYPE_CHECKING:
    from clifftop.games.spires.engine.searcher import Searcher

VARIANTS = ("base", "talents")

_GLANCE = Budget(None, 1900)  # too little to search for a placing, which the book then gives


def variant(state: SpiresState) -> str:
    return "talents" if any(state.talents) or state.offer else "base"


def prepare(variant: str) -> None:
    """Compiles all but each talent's own hooks, so the time does not depend on the roster."""
    from clifftop.games.spires.engine import placing, roster, searcher
    from clifftop.games.spires.engine.nnue import files

    searcher.compile_all(variant != "base")
    if variant != "base":
        roster.compile_shared()
        placing.compile_all()
    files.shipped(variant)


def prepare_extras(state: SpiresState) -> None:
    """Compiles the hooks of the talents that can play in `state`."""
    _compile_hooks((*state.talents, *state.offer))


def prepare_every_extra() -> None:
    """Compiles the hooks of every talent, in this process."""
    _compile_hooks(TALENTS)


def prepare_all(extras: bool) -> None:
    """Compiles both searches, and with `extras` the hooks of every talent, on two cores."""
    from clifftop.engine.native.sharing import shared_with

    # The two processes take the talents from opposite ends, and meet in the cache.
    with shared_with(_prepare_the_rest, extras):
        prepare("base")
        _compile_hooks(TALENTS if extras else ())
    prepare("talents")


def _prepare_the_rest(extras: bool) -> None:
    prepare("talents")
    _compile_hooks(reversed(TALENTS) if extras else ())


def _compile_hooks(names: Iterable[str | None]) -> None:
    from clifftop.games.spires.engine import roster

    for name in names:
        roster.compile_talent(name)


def searcher_for(state: SpiresState, budget: Budget, network: bytes | None = None) -> "Searcher":
    from clifftop.games.spires.engine import searcher
    from clifftop.games.spires.engine.nnue import files
    from clifftop.games.spires.engine.search import tuning

    prepare(variant(state))
    prepare_extras(state)  # now, so that no search's clock runs meanwhile
    loaded = files.read(network) if network else files.shipped(variant(state))
    nodes = budget.nodes or tuning.NODES_PER_MS * (budget.ms or 0)
    bits = (nodes // tuning.NODES_PER_ENTRY).bit_length()
    bits = min(max(bits, tuning.LEAST_TRANSPOSITION_BITS), tuning.MOST_TRANSPOSITION_BITS)
    return searcher.Searcher(loaded, bits, budget.threads)


def analyse(state: SpiresState, budget: Budget, rng: random.Random) -> Analysis:
    """A pick or a placement is chosen as Hard would choose it."""
    opening: list[str] = []
    played = state
    while played.phase == "draft":
        opening.append(drafting.best_pick(played))
        played = played.play(opening[-1])
    searcher = searcher_for(played, budget)
    if played.phase == "place" and any(played.talents):
        budget = budget.share(2)
    planned = placements(played, searcher, budget, rng) if played.phase == "place" else []
    while played.phase == "place":
        opening.append(planned.pop(0) if planned else book.placement(played, rng))
        played = played.play(opening[-1])
    if played.result:
        score = 1.0 if played.result.winner == state.side else -1
        return Analysis(opening[0], score, len(opening), 0, tuple(opening))
    best = searcher.analyse(played, budget)
    if not opening:
        return best
    score = best.score if played.side == state.side else -best.score
    return replace(best, move=opening[0], score=score, line=(*opening, *best.line), ends_in=None)


def glance(state: SpiresState, move: str) -> Analysis:
    """What a very short search expects after a pick or a placement."""
    after = state.play(move)
    if after.result:
        return Analysis(move, 1.0 if after.result.winner == state.side else -1.0, 1, 0, (move,))
    best = analyse(after, _GLANCE, random.Random(0))
    score = best.score if after.side == state.side else -best.score
    return replace(best, move=move, score=score, line=(move, *best.line), ends_in=None)


def lines(state: SpiresState, budget: Budget, rng: random.Random, count: int) -> list[Analysis]:
    return analyser(state, budget, rng, count).deepen(budget)


def analyser(state: SpiresState, size: Budget, rng: random.Random, count: int) -> Analyser:
    from clifftop.games.spires.engine.analysis.openings import BestOpenings
    from clifftop.games.spires.engine.analysis.turns import BestTurns

    prepare(variant(state))
    prepare_extras(state)  # now, so that no search's clock runs meanwhile
    # Each pick leads to other talents, and so has a search of its own.
    each = replace(size.share(max(len(state.offer), 1)), threads=1)
    if state.phase == "play":
        return BestTurns(state, searcher_for(state, each), count)
    return BestOpenings(state, lambda start: searcher_for(start, each), rng, count)


def placements(
    state: SpiresState, searcher: "Searcher", budget: Budget, rng: random.Random
) -> list[str]:
    """Where the builders still to come should go, in order. Empty where the book must say."""
    from clifftop.games.spires.engine import placing

    return placing.best(state, searcher, budget, rng) if any(state.talents) else []


def look_ahead(state: SpiresState, depth: int, rng: random.Random) -> str:
    from clifftop.games.spires.engine import searcher

    prepare(variant(state))
    return searcher.look_ahead(state, depth, rng.getrandbits(62))


def perft(state: SpiresState, depth: int) -> int:
    from clifftop.games.spires.engine import bridge, counting, roster

    if depth == 0:
        return 1
    if state.phase != "play":
        children = state.children().values()
        return len(children) if depth == 1 else sum(perft(child, depth - 1) for child in children)
    prepare(variant(state))
    position = bridge.position_of(state)
    return counting.perft(roster.linked_search(position), position, depth)
