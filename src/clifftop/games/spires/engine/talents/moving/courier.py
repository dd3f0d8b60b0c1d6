from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import Route
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free
from clifftop.games.spires.engine.movegen.writing import put_walks


@hook
def steps(s: Record, at: int, p: Position) -> int:
    return put_walks(s, at, p, Route(1, 2, BOARD, BOARD), plain(0))


@hook
def can_win(p: Position) -> bool:
    stairs = (around(p.own & p.level_1) & free(p) | p.own) & p.level_2 & ~p.level_3
    return not p.no_climb and around(stairs) & p.level_3 & free(p) != 0
