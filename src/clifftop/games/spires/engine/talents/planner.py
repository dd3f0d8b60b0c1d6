from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import (
    FIRST_BUILD,
    RIVALS,
    Position,
    around,
    built,
    free,
    higher,
    lowest,
    supplied,
    with_site,
)


@inner
def generate(s: Record, at: int, p: Position) -> int:
    """Its turns beyond the ordinary ones."""
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        beside = around(builder) & free(p)
        firsts = all_firsts = beside & supplied(p)
        while firsts:
            first = lowest(firsts)
            firsts ^= first
            raised = built(p, first, plain(0))
            targets = beside & ~raised.caps & ~higher(raised, builder)
            while targets:
                target = lowest(targets)
                targets ^= target
                sites = around(target) & (free(p) ^ target ^ builder) & supplied(raised)
                if first & around(target) & ~target:
                    # Two builds that could swap places count once.
                    sites &= ~(all_firsts & first - 1)
                stance = p.own ^ builder ^ target | p.rivals << RIVALS
                at = stances.put(s, at, with_site(stance, FIRST_BUILD, first), sites)
    return at
