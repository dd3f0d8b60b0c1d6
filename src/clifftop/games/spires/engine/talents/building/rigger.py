from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, lower
from clifftop.games.spires.engine.movegen.shared import caps_after, has_entered
from clifftop.games.spires.engine.movegen.turns import CAPS, FIRST_BUILD, with_site
from clifftop.games.spires.engine.movegen.writing import put


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for index in range(start, end):
        prefix, sites = s.prefixes[index], s.sites[index]
        firsts = sites if has_entered(s, p, prefix, lower(p, p.own & ~prefix)) else 0
        while firsts:
            first = lowest(firsts)
            firsts ^= first
            caps = caps_after(s, p, prefix, sites, first)
            at = put(s, at, with_site(prefix, FIRST_BUILD, first) | CAPS, caps)
    return at
