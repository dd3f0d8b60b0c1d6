from clifftop.games.spires.engine.movegen.compass import direction_of, onward
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, higher


@hook
def slide(p: Position, source: int, target: int, ground: int) -> int:
    direction = direction_of(source, target)
    while onward(target, direction) & ground & ~higher(p, target):
        target = onward(target, direction)
    return target
