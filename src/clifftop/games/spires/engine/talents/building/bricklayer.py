from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.details import SQUARE_BITS, numbered, square_in, stepped
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, built
from clifftop.games.spires.engine.movegen.turns import CUSTOM, details_of, mover_of, with_details
from clifftop.games.spires.engine.movegen.writing import put, worth_trying

# A prefix's details hold the idle builder's builds, latest first. The mover's is the last build.
_MOST = 3


@inline
def _laid(p: Position, prefix: int) -> Position:
    for place in range(_MOST):
        p = built(p, square_in(prefix, place), plain(0))
    return p


@hook
def apply(p: Position, prefix: int) -> Position:
    return _laid(stepped(p, prefix), prefix)


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    """Each prefix is extended by one build in its turn, so those with the fewest come first."""
    index, at = start, end
    while index < at < s.last_prefix:
        prefix, sites = s.prefixes[index], s.sites[index]
        index, idle = index + 1, p.own & prefix
        if not sites or idle & p.level_1:
            continue
        if not prefix & CUSTOM:
            prefix = with_details(prefix, plain(0))
        if square_in(prefix, plain(_MOST - 1)):
            continue
        laid, latest = _laid(p, prefix), square_in(prefix, plain(0))
        # Only this square and later ones, so that each set of builds comes once.
        near = around(idle) & ~prefix
        further = near & buildable(s, laid) & (-latest or BOARD)
        further = worth_trying(s, further, latest | p.level_2 if latest else BOARD)
        while further:
            site = lowest(further)
            further ^= site
            # Of the builds that either builder could make, the mover's is on the highest square.
            shared = near & site - 1 if site & around(mover_of(p, prefix)) else 0
            last = sites & ~shared & buildable(s, built(laid, site, plain(0)))
            details = details_of(prefix) << SQUARE_BITS | numbered(site)
            at = put(s, at, with_details(prefix, details), last)
    return at
