"""Several best lines from an alpha-beta search (MultiPV), in work that can be taken up again.

At each depth the root is searched once for each line, without the moves that were found before it.
Only whole iterations are shown, so that all the scores are from one depth and can be compared.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import ClassVar, NamedTuple

from clifftop.core.bots import MAX_LINES, Analysis, Budget
from clifftop.engine.native import root
from clifftop.engine.native.limits import NO_LIMIT
from clifftop.engine.native.memory import Record
from clifftop.engine.native.timer import stop_after
from clifftop.engine.native.transposition import expected_result, plies_to_end

_TIME_SHARE = 0.9  # the rest is for spelling the lines
# An iteration that is taken up again finds its work in the transposition table. Were the deep
# entries overwritten as in play, a long one would never end.
_KEPT_IF_DEEPER_BY = 3


class Found(NamedTuple):
    move: int
    value: int


def is_proved(value: int, depth: int) -> bool:
    """Whether a deeper search could find neither another result nor a quicker one."""
    plies = plies_to_end(value)
    return plies is not None and plies <= depth


def iterations(record: Record, search: Callable[[int], None], depths: range) -> Iterator[None]:
    """The same search as one compiled call for all `depths`, with a pause between them."""
    try:
        for depth in depths:
            search(depth)
            is_spent = record["stop"] or record["nodes"] >= record["node_limit"]
            if is_spent or is_proved(int(record["best_value"]), depth):
                return
            record["resumes"] = 1
            yield
    finally:
        record["resumes"] = 0


def count_nodes(records: Iterable[Record]) -> int:
    return sum(int(record["nodes"]) for record in records)


@contextmanager
def spending(budget: Budget, records: Sequence[Record]) -> Iterator[Callable[[], int]]:
    """Stops the searches on time, and gives a function that says how many nodes are left."""
    limit = count_nodes(records) + (budget.nodes or NO_LIMIT)
    for record in records:
        record["stop"] = 0
    with stop_after(budget.ms and budget.ms * _TIME_SHARE, records):
        yield lambda: limit - count_nodes(records)


def ranked(lines: Iterable[Analysis], nodes: int) -> list[Analysis]:
    """Best first, with a quick win before a slow one and a slow loss before a quick one."""
    ordered = sorted(lines, key=lambda line: (-line.score, line.score * (line.ends_in or 0)))
    return [replace(line, nodes=nodes) for line in ordered]


class MultiPV(ABC):
    """The best `count` moves of one position. Several may take turns with one record."""

    BEST_MOVE: ClassVar[str]  # the record's field
    LOGIT: ClassVar[int]

    def __init__(self, record: Record, count: int, depths: range) -> None:
        self.record, self._count, self._depths = record, count, depths
        self.depth = 0  # of the last whole iteration
        self._found: list[Found] = []  # by that iteration, best first
        self._fresh: list[Found] = []  # by the next one, so far
        self._unwanted: list[int] = []

    @property
    def is_finished(self) -> bool:
        proved = all(is_proved(value, self.depth) for _, value in self._found)
        return self.depth == self._depths[-1] or (self.depth > 0 and proved)

    def deepen(self, budget: Budget) -> list[Analysis]:
        with spending(budget, [self.record]) as nodes_left:
            while not self.is_finished and self.search_deeper(nodes_left()):
                pass
        return self.lines()

    def lines(self) -> list[Analysis]:
        return ranked(map(self._analysis, self._found), int(self.record["nodes"]))

    def search_deeper(self, nodes: int) -> bool:
        """Goes on with the next iteration, and says whether it ended. The first always does."""
        s, depth = self.record, max(self.depth + 1, self._depths[0])
        s["node_limit"] = int(s["nodes"]) + nodes if self.depth else NO_LIMIT
        while len(self._fresh) < self._count:
            taken = [*(move for move, _ in self._fresh), *self._unwanted][:MAX_LINES]
            likeliest = next((old for old in self._found if old.move not in taken), Found(0, 0))
            root.exclude(s, taken)
            s[self.BEST_MOVE], s["best_value"] = likeliest
            s["resumes"], s["depth"], s["may_stop"] = 1, self.depth, self.depth > 0
            s["tt_keeps"] = _KEPT_IF_DEEPER_BY
            self._search(depth)
            if s["depth"] != depth:
                return False
            move = int(s[self.BEST_MOVE])
            if not move or len(taken) == MAX_LINES:
                if not self._widen():
                    self._count = len(self._fresh)
            elif self._is_wanted(move):
                self._fresh.append(Found(move, int(s["best_value"])))
            else:
                self._unwanted.append(move)
        self.depth, self._found = depth, sorted(self._fresh, key=lambda found: -found.value)
        self._fresh = [found for found in self._found if is_proved(found.value, depth)]
        return True

    def _analysis(self, found: Found) -> Analysis:
        line, score = self._line(found.move), expected_result(found.value, self.LOGIT)
        return Analysis(line[0], score, self.depth, 0, line, plies_to_end(found.value))

    def _is_wanted(self, move: int) -> bool:
        return True

    @abstractmethod
    def _search(self, depth: int) -> None:
        """Runs that one iteration of the compiled search."""

    @abstractmethod
    def _widen(self) -> bool:
        """The root has run out of moves. Says whether it now has more."""

    @abstractmethod
    def _line(self, move: int) -> tuple[str, ...]:
        """`move` and what the transposition table expects after it, as the rules spell them."""
