from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.details import apply_and_spend, spend
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    beside_climbers,
    state_of,
    supplied,
)
from clifftop.games.spires.engine.movegen.shared import put_builds_first
from clifftop.games.spires.engine.movegen.writing import put_single_steps

apply = apply_and_spend


@hook
def steps(s: Record, at: int, p: Position) -> int:
    at = put_single_steps(s, at, p)
    return at if state_of(p.talent) else spend(s, at, put_builds_first(s, at, p, plain(1)))


@hook
def can_win(p: Position) -> bool:
    raisable = 0 if state_of(p.talent) else p.level_2 & ~p.level_3 & supplied(p)
    return beside_climbers(p) & (p.level_3 | raisable) & ~p.rivals != 0
