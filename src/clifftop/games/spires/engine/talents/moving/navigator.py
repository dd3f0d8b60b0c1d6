from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable, step
from clifftop.games.spires.engine.movegen.bitboards import BOARD, FILE_A, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, climbers, free, too_high
from clifftop.games.spires.engine.movegen.turns import RIVALS
from clifftop.games.spires.engine.movegen.writing import put, put_stops

_FILE_E = FILE_A << 4


@inline
def _around_the_world(squares: int) -> int:
    row = squares | squares << 1 & ~FILE_A | squares >> 1 & ~_FILE_E
    row = (row | (squares & FILE_A) << 4 | (squares & _FILE_E) >> 4) & BOARD
    return (row | row << 5 | row >> 5 | row << 20 | row >> 20) & BOARD


@hook
def reach(p: Position, builder: int, closed: int) -> int:
    return _around_the_world(builder) & ~(builder | too_high(p, builder))


@hook
def steps(s: Record, at: int, p: Position) -> int:
    builders, room = p.own, buildable(s, p)
    while builders:
        builder = lowest(builders)
        builders ^= builder
        stops, wins = step(s, p, builder, free(p))
        at = put_stops(s, at, p, builder, plain(0), wins)
        while stops:
            own = p.own ^ builder | lowest(stops)
            sites = _around_the_world(lowest(stops)) & room & ~own
            at, stops = put(s, at, own | p.rivals << RIVALS, sites), stops & stops - 1
    return at


@hook
def can_win(p: Position) -> bool:
    return _around_the_world(climbers(p)) & p.level_3 & free(p) != 0
