from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import cappable
from clifftop.games.spires.engine.movegen.bitboards import around
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.turns import CAPS, WINS, mover_of
from clifftop.games.spires.engine.movegen.writing import put


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    # A cap on level 3 is an ordinary build.
    at, room = end, cappable(s, p) & ~p.level_3
    for index in range(start, end):
        prefix = s.prefixes[index]
        if not prefix & WINS:
            at = put(s, at, prefix | CAPS, around(mover_of(p, prefix)) & room & ~prefix)
    return at
