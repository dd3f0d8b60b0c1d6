from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import open_squares
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.details import apply_as_state
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, state_of
from clifftop.games.spires.engine.movegen.turns import mover_of, with_details
from clifftop.games.spires.engine.movegen.writing import put

# Its state is the statue's square.
apply = apply_as_state


@hook
def closed(talent: int, to_rival: int) -> int:
    return state_of(talent)


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, room = end, open_squares(s, p) | p.own
    for index in range(start, end):
        prefix = s.prefixes[index]
        spots = around(mover_of(p, prefix)) & room & ~prefix
        while spots:
            spot = lowest(spots)
            spots ^= spot
            at = put(s, at, with_details(prefix, spot), s.sites[index] & ~(spot & p.level_3))
    return at


@hook
def tokens(talent: int) -> int:
    return state_of(talent)
