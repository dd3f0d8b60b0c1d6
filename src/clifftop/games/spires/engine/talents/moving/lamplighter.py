from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import ANY_NUMBER
from clifftop.games.spires.engine.movegen.bitboards import RIM, around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free
from clifftop.games.spires.engine.movegen.writing import put_walks


@hook
def steps(s: Record, at: int, p: Position) -> int:
    return put_walks(s, at, p, plain(RIM), plain(ANY_NUMBER), plain(1))


@hook
def can_win(p: Position) -> bool:
    """Floods the rim from each builder, whose own square may be the summit."""
    builders = 0 if p.no_climb or not p.level_3 & ~p.caps else p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        ground, reached, frontier = free(p) | builder, builder, builder
        while frontier:
            if around(frontier & p.level_2 & ~p.level_3) & ground & p.level_3:
                return True
            low = around(frontier) & ~p.level_2 | around(frontier & p.level_1) & ~p.level_3
            frontier = (low | around(frontier & p.level_3)) & ground & RIM & ~reached
            reached |= frontier
    return False
