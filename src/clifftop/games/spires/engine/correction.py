"""Learns, during a search, where the network is wrong in the game at hand.

Positions with the same builders tend to be misjudged alike. So two tables keep how far searches
have ended from the network's value: one by where all four builders stand, and one by the squares
and levels of the two that have just moved. A build changes neither, so a stance looks them up once.
"""

import numpy as np

from clifftop.engine.native.bits import wrapping_product
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.layout import CORRECTIONS
from clifftop.games.spires.engine.position import Position

_LIMIT = 8192
# What each table adds to a value when it is at its limit.
_ALL_BUILDERS, _RIVAL_BUILDERS = 230, 170
_LARGEST_ERROR = 200


@inline
def nudged(mean: int, pull: int) -> int:
    """A running score after `pull`. The nearer its limit, the less it gains."""
    return mean + pull - mean * abs(pull) // _LIMIT


@inline
def _slot(builders: int, ply: int) -> np.uint64:
    mixed = wrapping_product(builders, 0x2545F4914F6CDD1D) >> 40
    return np.uint64((2 * mixed + (ply & 1)) & CORRECTIONS - 1)


@inline
def _slots(p: Position, ply: int) -> tuple[np.uint64, np.uint64]:
    levels = (p.rivals & p.level_1) << 25 ^ (p.rivals & p.level_2) << 31
    return _slot(p.own | p.rivals << 25, ply), _slot(p.rivals | levels, ply)


@inline
def of(s: Record, p: Position, ply: int) -> int:
    """What to add to the network's value of `p`."""
    everyone, rivals = _slots(p, ply)
    return s.by_builders[everyone] * _ALL_BUILDERS + s.by_rivals[rivals] * _RIVAL_BUILDERS >> 13


@inline
def learn(s: Record, p: Position, ply: int, error: int, depth: int) -> None:
    pull = min(max(error, -_LARGEST_ERROR), _LARGEST_ERROR) * min(depth, 8)
    everyone, rivals = _slots(p, ply)
    s.by_builders[everyone] = nudged(s.by_builders[everyone], pull)
    s.by_rivals[rivals] = nudged(s.by_rivals[rivals], pull)
