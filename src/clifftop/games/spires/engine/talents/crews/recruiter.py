from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import open_squares
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, beside, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, built
from clifftop.games.spires.engine.movegen.turns import FIRST_BUILD, NO_SITE, mover_of, with_site
from clifftop.games.spires.engine.movegen.writing import put


@inline
def _merge(s: Record, start: int, at: int, prefix: int, sites: int) -> int:
    """`put`, for a prefix that another step may have led to since `start`."""
    for index in range(start, at):
        if s.prefixes[index] == prefix:
            s.sites[index] |= sites
            return at
    return put(s, at, prefix, sites)


@inline
def _lowest_of(p: Position, squares: int) -> int:
    return squares & ~p.level_1 or squares & ~p.level_2 or squares & ~p.level_3 or squares


@inline
def _put_gains(s: Record, start: int, at: int, p: Position, prefix: int, sites: int) -> int:
    room = around(mover_of(p, prefix)) & (open_squares(s, p) | p.own) & ~prefix
    recruits = 0
    while sites:
        site = lowest(sites)
        sites ^= site
        raised = built(p, site, plain(0))
        spots = _lowest_of(raised, room & ~raised.caps)
        if spots & site:
            at = _merge(s, start, at, with_site(prefix | site, FIRST_BUILD, site), plain(NO_SITE))
        spots &= ~site
        while spots:
            spot = lowest(spots)
            spots ^= spot
            earlier = s.scratch[lowest_bit(spot)] if recruits & spot else 0
            s.scratch[lowest_bit(spot)], recruits = earlier | site, recruits | spot
    while recruits:
        at = _merge(s, start, at, prefix | lowest(recruits), s.scratch[lowest_bit(recruits)])
        recruits &= recruits - 1
    return at


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for index in range(start, end):
        prefix, sites = s.prefixes[index], s.sites[index]
        own, s.sites[index] = prefix & BOARD, 0
        if not beside(own) & own:
            at = _put_gains(s, end, at, p, prefix, sites)
            continue
        while own and sites:
            at = _merge(s, end, at, prefix ^ lowest(own), sites)
            own &= own - 1
    return at
