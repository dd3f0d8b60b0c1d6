from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, built, supplied
from clifftop.games.spires.engine.movegen.turns import FIRST_BUILD, with_site
from clifftop.games.spires.engine.movegen.writing import put


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for index in range(start, end):
        prefix, sites = s.prefixes[index], s.sites[index]
        while sites:
            site = lowest(sites)
            sites ^= site
            raised = built(p, site, plain(0))
            second = site & supplied(raised) & ~raised.level_3
            at = put(s, at, with_site(prefix, FIRST_BUILD, site), second)
    return at
