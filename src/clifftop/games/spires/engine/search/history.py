"""What a search learns as it goes: which turns cut off, and where the network is wrong.

The history table scores turns by their squares. The correction history keeps how far searches have
ended from the network's value, because positions with the same builders tend to be misjudged alike.
It is kept by where all the builders stand, and again by the squares and levels of those that have
just moved. A build changes neither, so they are looked up once for a prefix.
"""

import numpy as np

from clifftop.engine.native.bits import lowest_bit, wrapping_product
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.layout import (
    CORRECTIONS,
    HISTORY_BUILDS,
    HISTORY_PER_SIDE,
    HISTORY_SQUARES,
)
from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.turns import LAST_BUILD
from clifftop.games.spires.engine.search import tuning

_NO_SQUARE = 1 << 25
_LIMIT_BITS = tuning.HISTORY_LIMIT.bit_length() - 1


@inline
def _with_gravity(score: int, bonus: int) -> int:
    """`score` after `bonus`. The nearer its limit, the less it gains."""
    return score + bonus - score * abs(bonus) // tuning.HISTORY_LIMIT


@inline
def slot_of(p: Position, ply: int, turn: int) -> np.uint64:
    source = lowest_bit(p.own & ~turn | _NO_SQUARE)
    target = lowest_bit(turn & BOARD & ~p.own | _NO_SQUARE)
    squares = (source * HISTORY_SQUARES + target) * HISTORY_BUILDS + (turn >> LAST_BUILD & 31)
    return np.uint64((ply & 1) * HISTORY_PER_SIDE + squares)


@inline
def reward(s: Record, p: Position, ply: int, turn: int, bonus: int) -> None:
    slot = slot_of(p, ply, turn)
    s.history[slot] = _with_gravity(s.history[slot], bonus)


@inline
def _correction_slot(builders: int, ply: int) -> np.uint64:
    mixed = wrapping_product(builders, 0x2545F4914F6CDD1D) >> 40
    return np.uint64((2 * mixed + (ply & 1)) & CORRECTIONS - 1)


@inline
def _correction_slots(p: Position, ply: int) -> tuple[np.uint64, np.uint64]:
    levels = (p.rivals & p.level_1) << 25 ^ (p.rivals & p.level_2) << 31
    return _correction_slot(p.own | p.rivals << 25, ply), _correction_slot(p.rivals | levels, ply)


@inline
def correction(s: Record, p: Position, ply: int) -> int:
    """What to add to the network's value of `p`."""
    builders, rivals = _correction_slots(p, ply)
    by_builders = s.correction_by_builders[builders] * tuning.CORRECTION_BY_BUILDERS
    return by_builders + s.correction_by_rivals[rivals] * tuning.CORRECTION_BY_RIVALS >> _LIMIT_BITS


@inline
def update_correction(s: Record, p: Position, ply: int, error: int, depth: int) -> None:
    error = min(max(error, -tuning.CORRECTION_MAX_ERROR), tuning.CORRECTION_MAX_ERROR)
    bonus = error * min(depth, tuning.CORRECTION_MAX_DEPTH)
    builders, rivals = _correction_slots(p, ply)
    s.correction_by_builders[builders] = _with_gravity(s.correction_by_builders[builders], bonus)
    s.correction_by_rivals[rivals] = _with_gravity(s.correction_by_rivals[rivals], bonus)
