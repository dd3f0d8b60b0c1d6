from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.compass import diagonals
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, in_reach, mark_of


@hook
def reach(p: Position, builder: int, closed: int) -> int:
    return in_reach(p, builder) & (BOARD if builder == mark_of(p.talent) else diagonals(builder))


@hook
def limit_steps(p: Position, builder: int) -> int:
    return diagonals(builder)


@hook
def tokens(talent: int) -> int:
    return mark_of(talent)
