from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.details import tally
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    built,
    moved,
    state_of,
    with_state,
)
from clifftop.games.spires.engine.movegen.turns import (
    NO_SITE,
    WINS,
    details_of,
    mover_of,
    with_details,
)
from clifftop.games.spires.engine.movegen.writing import put, worth_trying

# Its state is the builds saved. A prefix's details hold, in three bits for each square beside the
# mover from the lowest up, the pieces built there before the last build.
_COUNT_BITS = 3
_ENDS_WITH_A_BUILD = 1 << 8 * _COUNT_BITS


@inner
def _applied(p: Position, prefix: int) -> Position:
    details, mover = details_of(prefix), mover_of(p, prefix)
    saved = state_of(p.talent) + (0 if details & _ENDS_WITH_A_BUILD else 1)
    sites, p = around(mover) ^ mover, moved(p, prefix & BOARD, p.rivals)
    while sites:
        for _ in range(details & (1 << _COUNT_BITS) - 1):
            p, saved = built(p, lowest(sites), plain(0)), saved - 1
        sites, details = sites & sites - 1, details >> _COUNT_BITS
    return with_state(p, saved)


@hook
def apply(p: Position, prefix: int) -> Position:
    return _applied(p, prefix)


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    """Fewest builds first, so that it is the costliest turns that are left out for lack of room."""
    at = end
    for index in range(start, end):
        prefix = s.prefixes[index]
        if not prefix & WINS:
            s.prefixes[index] = with_details(prefix, plain(_ENDS_WITH_A_BUILD))
            at = put(s, at, with_details(prefix, plain(0)), plain(NO_SITE))
    index = start
    while index < at < s.last_prefix:
        prefix, sites = s.prefixes[index], s.sites[index] & BOARD
        index += 1
        if not sites:
            continue
        spent, mover = _applied(p, prefix), mover_of(p, prefix)
        is_cheap = state_of(p.talent) == state_of(spent.talent)
        while sites and state_of(spent.talent):
            site = lowest(sites)
            if not worth_trying(s, site, BOARD if is_cheap else spent.level_1):
                sites ^= site
                continue
            one_more = 1 << _COUNT_BITS * count_bits((around(mover) ^ mover) & site - 1)
            # Only this square and later ones, so that each set of builds comes once.
            further = sites & buildable(s, built(spent, site, plain(0)))
            at = put(s, at, with_details(prefix, details_of(prefix) + one_more), further)
            sites ^= site
    return at


@hook
def tokens(talent: int) -> int:
    return tally(state_of(talent))
