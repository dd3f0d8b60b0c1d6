from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import cappable
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, mark_of, moved
from clifftop.games.spires.engine.movegen.turns import CAPS, WINS
from clifftop.games.spires.engine.movegen.writing import put


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, room = end, cappable(s, p)
    for index in range(start, end):
        prefix = s.prefixes[index]
        if not prefix & WINS:
            marked = mark_of(moved(p, prefix & BOARD, p.rivals).talent)
            # Where the mover could cap level 3 too, that is the same turn.
            sites = around(marked) & room & ~prefix & ~(s.sites[index] & p.level_3)
            at = put(s, at, prefix | CAPS, sites)
    return at


@hook
def tokens(talent: int) -> int:
    return mark_of(talent)
