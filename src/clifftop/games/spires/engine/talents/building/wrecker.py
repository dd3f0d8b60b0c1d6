from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import open_squares
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.details import stepped
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, with_tiers
from clifftop.games.spires.engine.movegen.turns import NO_SITE, details_of, with_details
from clifftop.games.spires.engine.movegen.writing import put


@hook
def apply(p: Position, prefix: int) -> Position:
    """The details are the square that loses a tier."""
    site, p = details_of(prefix), stepped(p, prefix)
    level_1, level_2 = p.level_1 & (~site | p.level_2), p.level_2 & (~site | p.level_3)
    return with_tiers(p, level_1, level_2, p.level_3 & ~site)


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, room = end, open_squares(s, p) | p.own
    for index in range(start, end):
        prefix, sites = s.prefixes[index], s.sites[index]
        near = around(p.own & prefix) & room & ~prefix
        # Taking off the tier just built leaves the board as it was.
        if sites & near & ~p.level_3:
            s.sites[index] |= NO_SITE
        wrecks = near & p.level_1
        while wrecks:
            wreck = lowest(wrecks)
            wrecks ^= wreck
            at = put(s, at, with_details(prefix, wreck), sites & ~wreck)
    return at
