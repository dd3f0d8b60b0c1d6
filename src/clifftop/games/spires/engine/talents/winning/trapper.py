from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import exposed_rivals
from clifftop.games.spires.engine.movegen.bitboards import around, beside, beyond, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    can_climb,
    free,
    in_reach,
    supplied,
)
from clifftop.games.spires.engine.movegen.turns import WINS, mover_of
from clifftop.games.spires.engine.movegen.writing import put_single_steps


@inline
def _traps(idle: int, rivals: int) -> int:
    """The squares that have one of `rivals` directly between them and `idle`."""
    squares, rivals = 0, rivals & around(idle)
    while rivals:
        squares |= beyond(idle, lowest(rivals))
        rivals &= rivals - 1
    return squares


@hook
def steps(s: Record, at: int, p: Position) -> int:
    end, prey = put_single_steps(s, at, p), exposed_rivals(s, p)
    for index in range(at, end):
        prefix = s.prefixes[index]
        if s.sites[index] and mover_of(p, prefix) & _traps(p.own & prefix, prey):
            s.prefixes[index], s.sites[index] = prefix | WINS, 0
    return end


@hook
def can_win(p: Position) -> bool:
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        idle = p.own ^ builder
        stops = _traps(idle, p.rivals) & in_reach(p, builder) & free(p)
        if stops and beside(stops) & supplied(p) & ~(idle | p.rivals):
            return True
    return can_climb(p)
