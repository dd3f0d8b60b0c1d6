from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import ANY_NUMBER, Route
from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.details import apply_and_spend, spend
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, can_climb, state_of
from clifftop.games.spires.engine.movegen.shared import can_walk_up
from clifftop.games.spires.engine.movegen.writing import put_single_steps, put_walks

apply = apply_and_spend


@hook
def steps(s: Record, at: int, p: Position) -> int:
    at = put_single_steps(s, at, p)
    if state_of(p.talent):
        return at
    return spend(s, at, put_walks(s, at, p, Route(2, ANY_NUMBER, BOARD, BOARD), plain(1)))


@hook
def can_win(p: Position) -> bool:
    return can_climb(p) if state_of(p.talent) else can_walk_up(p, plain(BOARD))
