from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, higher
from clifftop.games.spires.engine.movegen.shared import has_entered
from clifftop.games.spires.engine.movegen.turns import NO_CLIMB


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    for index in range(start, end):
        prefix = s.prefixes[index]
        if has_entered(s, p, prefix, higher(p, p.own & ~prefix)):
            s.prefixes[index] = prefix | NO_CLIMB
    return end
