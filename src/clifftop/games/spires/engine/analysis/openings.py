"""The best lines in the draft and while builders are placed.

An *opening* is a first move with all the picks and placements that are expected after it. Its
score is what the search makes of the position that it leads to.
"""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clifftop.core.bots import Analysis, Budget
from clifftop.core.errors import IllegalMove
from clifftop.engine import multipv
from clifftop.games.spires import book, drafting
from clifftop.games.spires.engine import placing
from clifftop.games.spires.engine.analysis.turns import BestTurns, ending
from clifftop.games.spires.engine.searcher import Searcher
from clifftop.games.spires.rules.state import SpiresState

_SPARE = 2  # openings that are searched beyond those wanted, as one may overtake them
_SIFTING_DEPTH = 4  # from here on, each iteration drops the worse half of any more than that


class _Opening(NamedTuple):
    moves: tuple[str, ...]
    end: SpiresState


class BestOpenings:
    """It chooses its openings with half of its first budget, and from then on searches them."""

    def __init__(
        self,
        state: SpiresState,
        new_searcher: Callable[[SpiresState], Searcher],
        rng: random.Random,
        count: int,
    ) -> None:
        self._state, self._new_searcher, self._rng, self._count = state, new_searcher, rng, count
        self._searchers: dict[object, Searcher] = {}  # for each pairing of talents
        self._openings: list[_Opening] = []
        self._searches: dict[SpiresState, BestTurns] = {}  # of each end where the game goes on
        self._shown: dict[SpiresState, tuple[float, int]] = {}  # its last score, and that depth

    def deepen(self, budget: Budget) -> list[Analysis]:
        if not self._openings:
            started = time.perf_counter()
            self._choose(budget.share(2))
            spent = round(1000 * (time.perf_counter() - started))
            budget = replace(budget.share(2), ms=budget.ms and max(budget.ms - spent, 1))
        records = [searcher.record for searcher in self._searchers.values()]
        with multipv.spending(budget, records) as nodes_left:
            while self._search_deeper(nodes_left):
                pass
        lines = map(self._analysis, self._openings[: self._count])
        return multipv.ranked(lines, multipv.count_nodes(records))

    def _choose(self, budget: Budget) -> None:
        state = self._state
        if state.phase == "draft":
            picks = state.moves()
            openings = [self._after_pick(pick, budget.share(len(picks))) for pick in picks]
        else:
            openings = self._placements(budget)
        for searcher in self._searchers.values():
            searcher.record["nodes"] = 0
        ends = dict.fromkeys(end for _, end in openings if not end.result)
        self._searches = {end: BestTurns(end, self._searcher(end), 1) for end in ends}
        self._openings = openings

    def _after_pick(self, pick: str, budget: Budget) -> _Opening:
        moves, state = [pick], self._state.play(pick)
        while state.phase == "draft":
            moves.append(drafting.best_pick(state))
            state = state.play(moves[-1])
        return self._opening([*moves, *next(self._plans(state, budget), ())])

    def _placements(self, budget: Budget) -> list[_Opening]:
        """Those of the best plans, or one for every square if the plans start on too few."""
        state, found = self._state, dict[str, _Opening]()
        for plan in self._plans(state, budget):
            best = self._opening(plan)
            found.setdefault(plan[0], best)
            for moves in self._reordered(best):
                found.setdefault(moves[0], best._replace(moves=moves))
            if len(found) >= self._count + _SPARE:
                return list(found.values())
        rest = (self._opening([move]) for move in state.moves() if move not in found)
        return [*found.values(), *rest]

    def _plans(self, state: SpiresState, budget: Budget) -> Iterator[list[str]]:
        if state.phase != "place":
            return iter(())
        if any(state.talents):
            return placing.plans(state, self._searcher(state), budget, self._rng)
        return book.plans(state)

    def _opening(self, plan: Sequence[str]) -> _Opening:
        """The book places any builders that `plan` leaves."""
        moves, state = list[str](), self._state
        while state.phase in ("draft", "place"):
            is_planned = len(moves) < len(plan)
            moves.append(plan[len(moves)] if is_planned else book.placement(state, self._rng))
            state = state.play(moves[-1])
        return _Opening(tuple(moves), state)

    def _reordered(self, opening: _Opening) -> Iterator[tuple[str, ...]]:
        """The same placements with another of the mover's first, where that ends alike."""
        state = self._state
        own = state.talent_of(state.side).builders - len(state.builders[state.side])
        for at in range(1, own):
            moves = (opening.moves[at], *opening.moves[:at], *opening.moves[at + 1 :])
            try:
                if self._opening(moves).end == opening.end:
                    yield moves
            except IllegalMove:
                continue

    def _searcher(self, state: SpiresState) -> Searcher:
        if state.talents not in self._searchers:
            self._searchers[state.talents] = self._new_searcher(state)
        return self._searchers[state.talents]

    def _search_deeper(self, nodes_left: Callable[[], int]) -> bool:
        """Takes all the openings to the next depth, and says whether there is more to do."""
        searches = {end: self._searches[end] for _, end in self._openings if not end.result}
        unfinished = [search for search in searches.values() if not search.is_finished]
        depth = min((search.depth for search in unfinished), default=0)
        if not all(each.search_deeper(nodes_left()) for each in unfinished if each.depth == depth):
            return False
        for end, search in searches.items():
            sign = 1 if end.side == self._state.side else -1
            self._shown[end] = sign * search.score, search.depth
        self._openings.sort(key=lambda opening: -self._score(opening))
        if depth >= _SIFTING_DEPTH:
            del self._openings[max(self._count + _SPARE, len(self._openings) // 2) :]
        return bool(unfinished)

    def _score(self, opening: _Opening) -> float:
        moves, end = opening
        return ending(self._state, moves, end).score if end.result else self._shown[end][0]

    def _analysis(self, opening: _Opening) -> Analysis:
        moves, end = opening
        if end.result:
            return ending(self._state, moves, end)
        (score, depth), (best,) = self._shown[end], self._searches[end].lines()
        # The other placements were not all tried, so nothing is proved.
        return Analysis(moves[0], min(max(score, -0.999), 0.999), depth, 0, (*moves, *best.line))
