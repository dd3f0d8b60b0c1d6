"""A list of actions with their values, from which the best is taken first."""

from clifftop.engine.native import root
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.rise.engine.position import ACTION_BITS

_ACTION_MASK = (1 << ACTION_BITS) - 1


@inline
def put(s: Record, index: int, action: int, value: int) -> None:
    s.scored[index] = value << ACTION_BITS | action


@inner
def drop_excluded(s: Record, first: int, end: int) -> int:
    """Takes out the actions that the root leaves out, and returns where the rest end."""
    kept = first
    for index in range(first, end):
        s.scored[kept] = s.scored[index]
        kept += not root.is_excluded(s, s.scored[index] & _ACTION_MASK)
    return kept


@inner
def pick_next(s: Record, first: int, end: int, preferred: int) -> tuple[int, int]:
    """One step of a selection sort: `preferred` or else the best action, and its static value."""
    best = first
    for index in range(first, end):
        if s.scored[index] & _ACTION_MASK == preferred:
            best = index
            break
        if s.scored[index] > s.scored[best]:
            best = index
    picked = s.scored[best]
    s.scored[best], s.scored[first] = s.scored[first], picked
    return picked & _ACTION_MASK, picked >> ACTION_BITS
