from clifftop.games.spires.engine.movegen.bitboards import INSIDE
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position


@hook
def limit_wins(p: Position) -> int:
    return INSIDE
