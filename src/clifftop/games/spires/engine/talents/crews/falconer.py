from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import Route, stop_limit, walk
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free, next_squares
from clifftop.games.spires.engine.movegen.writing import put_stops


@hook
def steps(s: Record, at: int, p: Position) -> int:
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        ends = stop_limit(s, p, builder, p.rivals) & ~around(builder)
        stops, wins = walk(s, p, builder, free(p) | builder, Route(2, 3, BOARD, ends))
        at = put_stops(s, at, p, builder, stops, wins)
    return at


@hook
def can_win(p: Position) -> bool:
    tops = 0 if p.no_climb else p.level_3 & free(p)
    builders = p.own if tops else 0
    while builders:
        builder = lowest(builders)
        builders ^= builder
        first = next_squares(p, builder) & free(p)
        stairs = (first | next_squares(p, first) & free(p)) & p.level_2 & ~p.level_3
        if around(stairs) & tops & ~around(builder):
            return True
    return False
