from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, lower


@hook
def limit_steps(p: Position, builder: int) -> int:
    return BOARD & ~lower(p, builder)
