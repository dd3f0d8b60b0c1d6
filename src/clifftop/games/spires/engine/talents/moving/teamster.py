from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable, step
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free
from clifftop.games.spires.engine.movegen.shared import (
    can_climb_in_two_steps,
    put_build_pairs,
    put_double_steps,
)
from clifftop.games.spires.engine.movegen.turns import NO_SITE, RIVALS
from clifftop.games.spires.engine.movegen.writing import put, put_stops


@hook
def steps(s: Record, at: int, p: Position) -> int:
    builders, is_alone = p.own, count_bits(p.own) < 2
    while builders:
        builder = lowest(builders)
        builders ^= builder
        stops, wins = step(s, p, builder, free(p))
        # Those of two builders are among the double steps.
        at = put_stops(s, at, p, builder, stops, wins if is_alone else 0)
        while stops and is_alone:
            at = put(s, at, lowest(stops) | p.rivals << RIVALS, plain(NO_SITE))
            stops &= stops - 1
    return at if is_alone else put_double_steps(s, at, p)


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    if s.on_duty:
        return end
    unmoved, room = p.own | p.rivals << RIVALS, buildable(s, p) & ~p.own
    one, other = lowest(p.own), p.own & p.own - 1
    if not other:
        return put(s, end, unmoved, around(one) & room)
    return put_build_pairs(s, end, p, unmoved, around(one) & room, around(other) & room)


@hook
def can_win(p: Position) -> bool:
    return can_climb_in_two_steps(p)
