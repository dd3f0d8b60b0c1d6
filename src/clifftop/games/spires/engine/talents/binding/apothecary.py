from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, lower


@hook
def limit_steps(p: Position, builder: int) -> int:
    # A later step starts where no builder began the turn, and the builder has shown that it is free.
    return 0 if p.own & ~lower(p, builder) == builder else BOARD
