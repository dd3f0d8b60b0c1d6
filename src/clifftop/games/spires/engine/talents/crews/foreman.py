from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable
from clifftop.games.spires.engine.movegen.bitboards import around
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.turns import WINS


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    room = buildable(s, p)
    for index in range(start, end):
        prefix = s.prefixes[index]
        if not prefix & WINS:
            s.sites[index] = around(p.own & prefix) & room & ~prefix
    return end
