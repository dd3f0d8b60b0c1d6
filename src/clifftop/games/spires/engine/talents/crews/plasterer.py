from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import unbuildable
from clifftop.games.spires.engine.movegen.bitboards import BOARD, FILE_A, around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    built,
    has_plenty,
    moved,
    supplied,
)
from clifftop.games.spires.engine.movegen.turns import details_of, with_details
from clifftop.games.spires.engine.movegen.writing import put


@hook
def apply(p: Position, prefix: int) -> Position:
    """The details are the rivals that are plastered over."""
    victims = details_of(prefix)
    return built(moved(p, prefix & BOARD, p.rivals ^ victims), victims, plain(0))


@inline
def _below(p: Position, own: int) -> int:
    """The squares that are beside one of the builders `own`, and lower."""
    from_1, from_2, from_3 = own & p.level_1, own & p.level_2, own & p.level_3
    return around(from_1) & ~p.level_1 | around(from_2) & ~p.level_2 | around(from_3) & ~p.level_3


@inline
def _served(p: Position, victims: int) -> int:
    """Those of `victims` for which the box has a tier, by file and then rank."""
    served = 0
    for file in range(5):
        squares = victims & FILE_A << file
        while squares:
            served |= lowest(squares) & supplied(built(p, served, plain(0)))
            squares &= squares - 1
    return served


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, prey = end, p.rivals & ~unbuildable(s, p)
    for index in range(start, end):
        prefix, sites = s.prefixes[index], s.sites[index]
        victims = _below(p, prefix & BOARD) & prey
        if not victims or not sites:
            continue
        if has_plenty(p, count_bits(victims) + 1):
            s.prefixes[index] = with_details(prefix, victims)
            continue
        s.sites[index] = 0
        while sites:
            site = lowest(sites)
            sites ^= site
            at = put(s, at, with_details(prefix, _served(built(p, site, plain(0)), victims)), site)
    return at
