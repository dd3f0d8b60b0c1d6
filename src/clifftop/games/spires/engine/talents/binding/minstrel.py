from clifftop.games.spires.engine.movegen.bitboards import BOARD, around
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position


@hook
def limit_stops(p: Position, builder: int, rivals: int) -> int:
    return around(rivals) if builder & around(p.rivals) else BOARD
