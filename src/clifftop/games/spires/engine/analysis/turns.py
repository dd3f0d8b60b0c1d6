"""The best lines of a position in which all builders are placed."""

from itertools import islice

from clifftop.core.bots import Analysis
from clifftop.engine import multipv
from clifftop.engine.native.transposition import expected_result
from clifftop.engine.nnue import inference
from clifftop.games.spires.engine.bridge import position_of, state_after
from clifftop.games.spires.engine.movegen import listing
from clifftop.games.spires.engine.search import alphabeta
from clifftop.games.spires.engine.search.tuning import MAX_DEPTH
from clifftop.games.spires.engine.searcher import Searcher, winning_lines
from clifftop.games.spires.rules.state import SpiresState


class BestTurns(multipv.MultiPV):
    """The search lists no turn that wins or loses at once, so the rules supply those."""

    BEST_MOVE, LOGIT = "best_turn", inference.LOGIT

    def __init__(self, state: SpiresState, searcher: Searcher, count: int) -> None:
        self._state, self._searcher, self._wanted = state, searcher, count
        self._position = position_of(state)
        self._settled = {line.move: line for line in winning_lines(state, count)}
        self._turns: dict[str, int] = {}  # those that are searched, by their spelling
        searcher.pairing.fit(self._position)
        super().__init__(searcher.record, count - len(self._settled), range(1, MAX_DEPTH + 1))

    @property
    def score(self) -> float:
        """That of the best line, without the work of spelling it."""
        searched = (expected_result(value, self.LOGIT) for _, value in self._found)
        return max((*searched, *(line.score for line in self._settled.values())), default=-1)

    def lines(self) -> list[Analysis]:
        lines = (*self._settled.values(), *super().lines())
        return multipv.ranked(lines, int(self.record["nodes"]))[: self._wanted]

    def _search(self, depth: int) -> None:
        alphabeta.deepen(self.record, self._position, depth, depth)
        self.record["best_value"] = self._searcher.value

    def _is_wanted(self, move: int) -> bool:
        if move in self._turns.values():
            return True
        child, _ = listing.play(self.record, self._position, move)
        # A talent may reach one position in two ways, or win by a turn that is listed.
        spelled = self._state.move_reaching(state_after(self._state, child))
        if spelled is None or spelled in self._turns or spelled in self._settled:
            return False
        if (after := self._state.play(spelled)).result:
            self._settled[spelled] = ending(self._state, (spelled,), after)
            return False
        self._turns[spelled] = move
        return True

    def _widen(self) -> bool:
        known = self._turns.keys() | self._settled.keys()
        rest = (move for move in self._state.some_moves() if move not in known)
        for move in islice(rest, self._wanted):
            after = self._state.play(move)
            win = after.winning_moves()[:1]
            if (end := after.play(*win) if win else after).result:
                self._settled[move] = ending(self._state, (move, *win), end)
        return False

    def _line(self, move: int) -> tuple[str, ...]:
        return self._searcher.principal_variation(self._state, move)


def ending(state: SpiresState, line: tuple[str, ...], end: SpiresState) -> Analysis:
    """A line that leads from `state` to the end of the game."""
    winner = end.result and end.result.winner
    score = 0.0 if winner is None else 1.0 if winner == state.side else -1.0
    return Analysis(line[0], score, len(line), 0, line, len(line))
