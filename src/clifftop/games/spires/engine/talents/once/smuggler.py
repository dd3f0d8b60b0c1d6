from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable, open_squares
from clifftop.games.spires.engine.movegen.bitboards import RIM, beside, lowest
from clifftop.games.spires.engine.movegen.details import apply_and_spend, spend
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, state_of
from clifftop.games.spires.engine.movegen.turns import RIVALS
from clifftop.games.spires.engine.movegen.writing import put

apply = apply_and_spend


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at, room = end, buildable(s, p) & ~p.own
    landings = 0 if state_of(p.talent) or s.on_duty else RIM & open_squares(s, p) & ~p.level_1
    while landings:
        landing = lowest(landings)
        landings ^= landing
        at = put(s, at, p.own | landing | p.rivals << RIVALS, beside(landing) & room)
    return spend(s, end, at)
