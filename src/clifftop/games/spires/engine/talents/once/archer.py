from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import exposed_rivals
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.details import apply_and_spend, spend
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, state_of
from clifftop.games.spires.engine.movegen.turns import RIVALS
from clifftop.games.spires.engine.movegen.writing import put

apply = apply_and_spend


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, prey = end, 0 if state_of(p.talent) else exposed_rivals(s, p) & p.level_2
    for index in range(start, end if prey else start):
        own = s.prefixes[index] & BOARD
        from_0, from_1 = around(own & ~p.level_1), around(own & p.level_1 & ~p.level_2)
        victims = prey & (from_0 & ~p.level_3 | from_1 & p.level_3)
        while victims:
            at = put(s, at, own | (p.rivals ^ lowest(victims)) << RIVALS, s.sites[index])
            victims &= victims - 1
    return spend(s, end, at)
