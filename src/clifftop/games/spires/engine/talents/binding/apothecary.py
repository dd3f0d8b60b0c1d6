from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, lower


@hook
def limit_steps(p: Position, builder: int) -> int:
    # A later step starts on none of `p.own`, and so is never held.
    return 0 if p.own & ~lower(p, builder) == builder else BOARD
