from clifftop.engine.native.bits import count_bits
from clifftop.engine.native.jit import inline
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    can_climb,
    free,
    has_caps,
    in_reach,
)

_NEEDED = 5


@inline
def _complete(p: Position) -> int:
    return count_bits(p.caps & p.level_3)


@hook
def has_won(p: Position) -> bool:
    return _complete(p) >= _NEEDED


@hook
def can_win(p: Position) -> bool:
    if _complete(p) >= _NEEDED or can_climb(p):
        return True
    builders = p.own if _complete(p) == _NEEDED - 1 and has_caps(p) else 0
    while builders:
        builder = lowest(builders)
        builders ^= builder
        stops, tops = in_reach(p, builder) & free(p), p.level_3 & (free(p) | builder)
        while tops:
            top = lowest(tops)
            tops ^= top
            if around(top) & ~top & stops:
                return True
    return False
