from clifftop.engine.native.bits import count_bits
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.details import rivals_placed, with_rivals_placed
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, mark_of
from clifftop.games.spires.engine.movegen.writing import put


@hook
def apply(p: Position, prefix: int) -> Position:
    return rivals_placed(p, prefix)


@inline
def _put_exchange(s: Record, at: int, p: Position, own: int, chosen: int, sites: int) -> int:
    rivals, mark = p.rivals ^ chosen | own, mark_of(p.rival_talent)
    # A marked rival may go to either square.
    if mark & chosen:
        at, mark = put(s, at, with_rivals_placed(chosen, rivals, lowest(own)), sites), own & own - 1
    return put(s, at, with_rivals_placed(chosen, rivals, mark), sites)


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for index in range(start, end):
        own = s.prefixes[index] & BOARD
        ones = 0 if around(own) & p.rivals or count_bits(own) != 2 else p.rivals
        while ones:
            one = lowest(ones)
            others = ones = ones ^ one
            while others:
                at = _put_exchange(s, at, p, own, one | lowest(others), s.sites[index])
                others &= others - 1
    return at
