from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import ANY_NUMBER, Route
from clifftop.games.spires.engine.movegen.bitboards import BOARD, RIM
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.shared import can_walk_up
from clifftop.games.spires.engine.movegen.writing import put_walks


@hook
def steps(s: Record, at: int, p: Position) -> int:
    return put_walks(s, at, p, Route(1, ANY_NUMBER, RIM, BOARD), plain(1))


@hook
def can_win(p: Position) -> bool:
    return can_walk_up(p, plain(RIM))
