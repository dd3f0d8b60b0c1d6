from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import step
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free, higher
from clifftop.games.spires.engine.movegen.turns import NO_CLIMB, WINS, mover_of


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    for index in range(start, end):
        prefix = s.prefixes[index]
        builder = p.own & ~prefix
        # Where it stops does not show whether it stepped up, as it may have slid down since.
        climbs, _ = step(s, p, builder, free(p) & higher(p, builder))
        if mover_of(p, prefix) & climbs and not prefix & WINS:
            s.prefixes[index] = prefix | NO_CLIMB
    return end
