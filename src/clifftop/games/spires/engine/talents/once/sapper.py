from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import exposed_rivals
from clifftop.games.spires.engine.movegen.bitboards import BOARD, beside, lowest
from clifftop.games.spires.engine.movegen.details import stepped
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, state_of, with_state, with_tiers
from clifftop.games.spires.engine.movegen.turns import details_of, with_details
from clifftop.games.spires.engine.movegen.writing import put


@hook
def apply(p: Position, prefix: int) -> Position:
    """The details are the square that loses its tiers."""
    kept, p = ~details_of(prefix), stepped(p, prefix)
    return with_state(with_tiers(p, p.level_1 & kept, p.level_2 & kept, p.level_3 & kept), plain(1))


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, prey = end, exposed_rivals(s, p)
    for index in range(start, start if state_of(p.talent) else end):
        prefix = s.prefixes[index]
        own = prefix & BOARD
        victims = beside(own) & (own | prey) & p.level_1
        while victims:
            at = put(s, at, with_details(prefix, lowest(victims)), s.sites[index])
            victims &= victims - 1
    return at
