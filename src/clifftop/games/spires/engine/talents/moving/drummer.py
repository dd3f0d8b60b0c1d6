from clifftop.engine.native.bits import count_bits
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.shared import (
    can_climb_in_two_steps,
    put_build_pairs,
    put_double_steps,
)
from clifftop.games.spires.engine.movegen.turns import NO_SITE
from clifftop.games.spires.engine.movegen.writing import put_single_steps


@hook
def steps(s: Record, at: int, p: Position) -> int:
    return put_single_steps(s, at, p) if count_bits(p.own) < 2 else put_double_steps(s, at, p)


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, room = end, buildable(s, p)
    for index in range(start, end):
        if s.sites[index] == NO_SITE:
            prefix, s.sites[index] = s.prefixes[index], 0
            one, other, sites = lowest(prefix), prefix & prefix - 1 & BOARD, room & ~prefix
            at = put_build_pairs(s, at, p, prefix, around(one) & sites, around(other) & sites)
    return at


@hook
def can_win(p: Position) -> bool:
    return can_climb_in_two_steps(p)
