"""Move ordering: the transposition table's action first, and the others by static evaluation."""

from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.rise.engine import board, evaluation, movegen, tuning, wins
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY
from clifftop.games.rise.engine.position import ACTION_BITS, Position

_ACTION_MASK = (1 << ACTION_BITS) - 1
_DRAW = 0


@inner
def _static_value(s: Record, p: Position, ply: int) -> int:
    s.nodes += 1
    if board.has_won(s, p):
        return WIN - ply
    if p.actions_left == 0:
        return _DRAW
    needed = wins.actions_to_win(s, p)
    return WIN - ply - needed if needed else evaluation.evaluate(s, p)


@inner
def score_actions(s: Record, p: Position, ply: int, cutoff: int) -> int:
    """Fills this ply's part of `scored`, and returns where it ends.

    It stops at an action whose static value reaches `cutoff`.
    """
    first = ply * ACTIONS_PER_PLY
    all_pairs = tuning.ALL_PAIRS_NEAR_ROOT if ply < tuning.NEAR_ROOT_PLIES else tuning.ALL_PAIRS
    end = movegen.generate(s, first, p, plain(all_pairs))
    for index in range(first, end):
        action = s.actions[index]
        child = board.make(s, p, action)
        value = _static_value(s, child, ply + 1) * (1 if child.turn == p.turn else -1)
        board.unmake(s, p, action)
        s.scored[index] = value << ACTION_BITS | action
        if value >= cutoff:
            return index + 1
    return end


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
    s.scored[best] = s.scored[first]
    return picked & _ACTION_MASK, picked >> ACTION_BITS
