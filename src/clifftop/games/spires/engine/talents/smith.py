from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import (
    FIRST_BUILD,
    Position,
    built,
    lowest,
    supplied,
    with_site,
)


@inner
def amend(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for index in range(start, end):
        sites = s.sites[index]
        while sites:
            site = lowest(sites)
            sites ^= site
            raised = built(p, site, plain(0))
            second = site & supplied(raised) & ~raised.level_3
            at = stances.put(s, at, with_site(s.stances[index], FIRST_BUILD, site), second)
    return at
