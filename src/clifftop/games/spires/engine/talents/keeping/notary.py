from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import BOARD, lowest
from clifftop.games.spires.engine.movegen.details import stepped, tally
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, built, state_of, with_state
from clifftop.games.spires.engine.movegen.turns import NO_SITE, details_of, with_details
from clifftop.games.spires.engine.movegen.writing import put

# Its state is the sealed squares, and above them the number of seals spent.
_SEALS = 3
_SPENT = 25


@hook
def apply(p: Position, prefix: int) -> Position:
    """The details are the square built on."""
    site, state = details_of(prefix), state_of(p.talent)
    if state >> _SPENT < _SEALS and not site & p.level_3:
        state = (state | site) + (1 << _SPENT)
    else:
        state &= ~site
    return with_state(built(stepped(p, prefix), site, plain(0)), state)


@hook
def closed(talent: int, to_rival: int) -> int:
    return state_of(talent) & BOARD if to_rival else 0


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, state = end, state_of(p.talent)
    changing = state | (~p.level_3 if state >> _SPENT < _SEALS else 0)
    for index in range(start, end):
        sites = s.sites[index] & changing
        s.sites[index] ^= sites
        while sites:
            at = put(s, at, with_details(s.prefixes[index], lowest(sites)), plain(NO_SITE))
            sites &= sites - 1
    return at


@hook
def tokens(talent: int) -> int:
    state = state_of(talent)
    return state & BOARD | tally(_SEALS - (state >> _SPENT))
