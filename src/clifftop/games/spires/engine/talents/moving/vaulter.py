from clifftop.engine.native.jit import inline
from clifftop.games.spires.engine.movegen.bitboards import beside, beyond, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, can_climb, free, in_reach


@inline
def _jumps(builder: int, hurdles: int) -> int:
    landings, hurdles = 0, hurdles & beside(builder)
    while hurdles:
        landings |= beyond(builder, lowest(hurdles))
        hurdles &= hurdles - 1
    return landings


@hook
def reach(p: Position, builder: int, closed: int) -> int:
    return in_reach(p, builder) | _jumps(builder, (p.own | p.rivals) & ~closed)


@hook
def can_win(p: Position) -> bool:
    tops = 0 if p.no_climb else p.level_3 & free(p)
    builders = p.own & ~p.level_3 if tops else 0
    while builders:
        if _jumps(lowest(builders), p.own | p.rivals) & tops:
            return True
        builders &= builders - 1
    return can_climb(p)
