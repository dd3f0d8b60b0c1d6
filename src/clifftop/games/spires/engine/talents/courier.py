from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import Position, around, free, in_reach, lowest, summits


@inner
def generate(s: Record, at: int, p: Position) -> int:
    """All of its turns."""
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        steps = in_reach(p, builder) & free(p)
        winning = steps & summits(p, builder)
        ordinary = steps = steps ^ winning
        while steps:
            step = lowest(steps)
            steps ^= step
            second = in_reach(p, step) & free(p)
            winning |= second & summits(p, step)
            ordinary |= second & ~summits(p, step)
        # From level 3, one square can be reached both with a win and without.
        at = stances.put_moves(s, at, p, builder, winning, winning)
        at = stances.put_moves(s, at, p, builder, ordinary, plain(0))
    return at


@inline
def can_win(p: Position) -> bool:
    stairs = (around(p.own & p.level_1) & free(p) | p.own) & p.level_2 & ~p.level_3
    return not p.banned and around(stairs) & p.level_3 & free(p) != 0
