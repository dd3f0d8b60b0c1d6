from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import INSIDE
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.shared import put_build_pairs


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for index in range(start, end):
        at = put_build_pairs(s, at, p, s.prefixes[index], s.sites[index], s.sites[index] & INSIDE)
    return at
