from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import (
    RIVALS,
    Position,
    around,
    free,
    higher,
    in_reach,
    lowest,
    summits,
    supplied,
)


@inline
def _level_of(p: Position, builder: int) -> int:
    if builder & p.level_2:
        floor = p.level_3 if builder & p.level_3 else p.level_2
    else:
        floor = p.level_1 if builder & p.level_1 else -1
    return floor & ~higher(p, builder)


@inline
def _range(p: Position, builder: int) -> int:
    """Where `builder` can run. Its partner is no obstacle: the two can trade places in line."""
    ground, reached = _level_of(p, builder) & (free(p) | p.own), builder
    while around(reached) & ground != reached:
        reached = around(reached) & ground
    return reached


@inner
def generate(s: Record, at: int, p: Position) -> int:
    """All of its turns."""
    one, other = lowest(p.own), p.own ^ lowest(p.own)
    for builder in (one, other):
        targets = in_reach(p, builder) & free(p) & ~_level_of(p, builder)
        at = stances.put_moves(s, at, p, builder, targets, summits(p, builder))
    firsts, others, room = _range(p, one), _range(p, other), supplied(p) & ~p.rivals
    while firsts:
        first = lowest(firsts)
        firsts ^= first
        seconds = others = others & ~first
        while seconds:
            own = first | lowest(seconds)
            seconds &= seconds - 1
            at = stances.put(s, at, own | p.rivals << RIVALS, around(own) & room & ~own)
    return at
