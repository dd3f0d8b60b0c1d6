from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, lower
from clifftop.games.spires.engine.movegen.shared import has_entered
from clifftop.games.spires.engine.movegen.turns import NO_CLIMB


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    for index in range(start, end):
        stepped_down = has_entered(s, p, s.prefixes[index], lower(p, p.own & ~s.prefixes[index]))
        s.prefixes[index] |= NO_CLIMB if stepped_down else 0
    return end
