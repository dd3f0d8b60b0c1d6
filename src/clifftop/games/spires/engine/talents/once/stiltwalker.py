from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import step
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.details import apply_and_spend, spend
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free, in_reach, state_of
from clifftop.games.spires.engine.movegen.writing import put_stops

apply = apply_and_spend


@inline
def _two_up(p: Position, builder: int) -> int:
    if state_of(p.talent) or builder & p.level_2:
        return 0
    return p.level_3 if builder & p.level_1 else p.level_2 & ~p.level_3


@hook
def reach(p: Position, builder: int, closed: int) -> int:
    return in_reach(p, builder) | around(builder) & _two_up(p, builder)


@hook
def steps(s: Record, at: int, p: Position) -> int:
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        stops, wins = step(s, p, builder, free(p) & ~_two_up(p, builder))
        at = put_stops(s, at, p, builder, stops, wins)
        high = around(builder) & free(p) & _two_up(p, builder)
        if high:
            stops, wins = step(s, p, builder, high)
            at = spend(s, at, put_stops(s, at, p, builder, stops, wins))
    return at


@hook
def can_win(p: Position) -> bool:
    high_enough = p.level_2 if state_of(p.talent) else p.level_1
    return not p.no_climb and around(p.own & high_enough & ~p.level_3) & p.level_3 & free(p) != 0
