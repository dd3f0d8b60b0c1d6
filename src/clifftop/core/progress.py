"""How a search tells what it has found so far."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from clifftop.core.bots import MAX_MS, Analysis, Budget

# Spelling a line takes time from the search, so reports come ever more rarely, and with a short
# time to think their lines are short.
_FIRST_SECONDS = 0.05
_MS_PER_MOVE = 25


@dataclass(frozen=True, slots=True)
class Watched(Budget):
    """A budget for Hard, which then reports as it thinks, and last on the move that it plays."""

    report: Callable[[Analysis], None] = field(kw_only=True)


class Progress:
    """The reports of one search."""

    def __init__(self, budget: Watched) -> None:
        self._report, self._line = budget.report, tuple[str, ...]()
        self.longest_line = 1 + (budget.ms or MAX_MS) // _MS_PER_MOVE
        self._started, self._due = time.perf_counter(), _FIRST_SECONDS

    @classmethod
    def of(cls, budget: Budget) -> "Progress | None":
        return cls(budget) if isinstance(budget, Watched) else None

    def report(self, found: Analysis) -> None:
        # An unfinished iteration may have overwritten the rest of the line that was last told.
        if found.line != self._line[: len(found.line)]:
            self._line = found.line
        self._report(replace(found, line=self._line))

    def is_due(self) -> bool:
        """Whether to report now. Each wait is as long as all before it."""
        spent = time.perf_counter() - self._started
        if spent < self._due:
            return False
        self._due = 2 * spent
        return True
