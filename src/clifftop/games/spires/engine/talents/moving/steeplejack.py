from clifftop.games.spires.engine.movegen.bitboards import beside
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, can_climb, summits


@hook
def reach(p: Position, builder: int, closed: int) -> int:
    return beside(builder)


@hook
def winning_squares(p: Position, builder: int) -> int:
    return summits(p, builder) if builder & p.level_2 else 0


@hook
def can_win(p: Position) -> bool:
    return can_climb(p)
