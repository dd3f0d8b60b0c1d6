from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import (
    CAPS,
    RIVALS,
    Position,
    around,
    free,
    has_caps,
    in_reach,
    lowest,
    summits,
)


@inner
def generate(s: Record, at: int, p: Position) -> int:
    """Its turns beyond the ordinary ones."""
    if not has_caps(p):
        return at
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        targets = in_reach(p, builder) & free(p) & ~summits(p, builder)
        while targets:
            target = lowest(targets)
            targets ^= target
            sites = around(target) & (free(p) ^ target ^ builder) & ~p.level_3
            at = stances.put(s, at, p.own ^ builder ^ target | p.rivals << RIVALS | CAPS, sites)
    return at
