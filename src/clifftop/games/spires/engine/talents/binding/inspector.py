from clifftop.games.spires.engine.movegen.bitboards import BOARD, beside
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position


@hook
def limit_tiers(p: Position) -> int:
    return BOARD & ~beside(p.rivals)
