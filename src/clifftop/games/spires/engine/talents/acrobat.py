from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import Position, around, free, in_reach, lowest, summits


@inline
def _landings(p: Position, builders: int) -> int:
    from_2, from_3 = around(builders & p.level_2), around(builders & p.level_3)
    return (from_2 & ~p.level_1 | from_3 & ~p.level_2) & free(p)


@inner
def generate(s: Record, at: int, p: Position) -> int:
    """All of its turns."""
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        winning = summits(p, builder) | _landings(p, builder)
        at = stances.put_moves(s, at, p, builder, in_reach(p, builder) & free(p), winning)
    return at


@inline
def can_win(p: Position) -> bool:
    return p.own & p.level_2 != 0 and (_landings(p, p.own) != 0 or stances.can_win(p))
