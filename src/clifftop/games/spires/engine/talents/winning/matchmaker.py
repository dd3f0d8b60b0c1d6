from clifftop.engine.native.jit import inline
from clifftop.games.spires.engine.movegen.bitboards import beside, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    can_climb,
    free,
    in_reach,
    summits,
)


@inline
def _meeting_places(p: Position, builder: int) -> int:
    first_floor = p.level_1 & ~p.level_2
    return beside((p.own ^ builder) & first_floor) & first_floor


@hook
def winning_squares(p: Position, builder: int) -> int:
    return summits(p, builder) | _meeting_places(p, builder)


@hook
def can_win(p: Position) -> bool:
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        if _meeting_places(p, builder) & in_reach(p, builder) & free(p):
            return True
    return can_climb(p)
