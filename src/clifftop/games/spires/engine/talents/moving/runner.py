from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import (
    ANY_NUMBER,
    Route,
    buildable,
    one_step,
    step,
    stop_limit,
    walk,
)
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import NUMBER, Position, free, higher, lower
from clifftop.games.spires.engine.movegen.turns import RIVALS
from clifftop.games.spires.engine.movegen.writing import put, put_stops


@inline
def _level_of(p: Position, builder: int) -> int:
    return BOARD & ~(higher(p, builder) | lower(p, builder))


@inline
def _range(p: Position, builder: int) -> int:
    """Where `builder` can run. Its partner is no obstacle: the two can trade places in line."""
    ground, reached = _level_of(p, builder) & (free(p) | p.own), builder
    while around(reached) & ground & ~reached:
        reached = around(reached) & ground
    return reached


@inline
def _find_pairs(s: Record, p: Position, one: int, other: int) -> int:
    """Returns where `one` can end. For each such square, `s.scratch` has where `other` then can."""
    firsts, seconds = _range(p, one), _range(p, other)
    for square in range(25):
        s.scratch[square] = seconds & ~(1 << square) if firsts >> square & 1 else 0
    return firsts


@inner
def _find_bound_pairs(s: Record, p: Position, one: int, other: int) -> int:
    """The same, step by step: a rival may forbid a step, and tell the two builders apart."""
    for square in range(25):
        s.scratch[square] = other if one >> square & 1 else 0
    ground, firsts, unexplored = free(p) | p.own, one, one
    while unexplored:
        first = lowest(unexplored)
        unexplored ^= first
        seconds = frontier = s.scratch[lowest_bit(first)]
        while frontier:
            way = ground & _level_of(p, other) & ~(first | seconds)
            frontier = one_step(s, p, other, frontier, way, plain(0), plain(BOARD))[0]
            seconds |= frontier
        s.scratch[lowest_bit(first)] = seconds
        targets = one_step(s, p, one, first, ground & _level_of(p, one), plain(0), plain(BOARD))[0]
        while targets:
            target = lowest(targets)
            targets ^= target
            if seconds & ~target & ~s.scratch[lowest_bit(target)]:
                s.scratch[lowest_bit(target)] |= seconds & ~target
                firsts, unexplored = firsts | target, unexplored | target
    firsts &= stop_limit(s, p, one, p.rivals) | one
    allowed = stop_limit(s, p, other, p.rivals) | other
    for square in range(25):
        s.scratch[square] &= allowed if firsts >> square & 1 else 0
    return firsts


@hook
def steps(s: Record, at: int, p: Position) -> int:
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        stops, wins = step(s, p, builder, free(p) & ~_level_of(p, builder))
        at = put_stops(s, at, p, builder, stops, wins)
    one, other = lowest(p.own), p.own & p.own - 1
    if s.on_duty or not one:
        return at
    if not other:
        ground = (free(p) | one) & _level_of(p, one)
        stops, _ = walk(s, p, one, ground, Route(1, ANY_NUMBER, BOARD, BOARD))
        return put_stops(s, at, p, one, stops | one, plain(0))
    is_bound, room = s.is_bound[p.talent & NUMBER], buildable(s, p)
    firsts = _find_bound_pairs(s, p, one, other) if is_bound else _find_pairs(s, p, one, other)
    while firsts:
        first = lowest(firsts)
        firsts ^= first
        seconds = s.scratch[lowest_bit(first)]
        while seconds:
            second = lowest(seconds)
            seconds ^= second
            # The same two squares the other way round are the same turn.
            s.scratch[lowest_bit(second)] &= ~first
            own = first | second
            at = put(s, at, own | p.rivals << RIVALS, around(own) & room & ~own)
    return at
