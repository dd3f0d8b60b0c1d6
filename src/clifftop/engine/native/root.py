"""How Python steers a compiled search: which moves its root leaves out, and where it starts."""

from collections.abc import Sequence

from clifftop.core.bots import MAX_LINES
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record

# The fields that a search's record needs. With `resumes`, iterative deepening goes on from the
# record's best move, value and depth instead of starting afresh.
FIELDS = [("resumes", "i8"), ("exclusions", "i8"), ("excluded", "i8", MAX_LINES)]


def exclude(s: Record, moves: Sequence[int]) -> None:
    s["exclusions"], s["excluded"][: len(moves)] = len(moves), moves


@inline
def is_excluded(s: Record, move: int) -> bool:
    found = False
    for index in range(s.exclusions):
        found |= s.excluded[index] == move
    return found
