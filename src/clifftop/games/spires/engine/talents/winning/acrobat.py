from clifftop.engine.native.jit import inline
from clifftop.games.spires.engine.movegen.bitboards import around
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, can_climb, free, summits


@inline
def _landings(p: Position, builders: int) -> int:
    from_2, from_3 = around(builders & p.level_2), around(builders & p.level_3)
    return from_2 & ~p.level_1 | from_3 & ~p.level_2


@hook
def winning_squares(p: Position, builder: int) -> int:
    return summits(p, builder) | _landings(p, builder)


@hook
def can_win(p: Position) -> bool:
    return _landings(p, p.own) & free(p) != 0 or can_climb(p)
