from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.shared import put_builds_first
from clifftop.games.spires.engine.movegen.writing import put_single_steps


@hook
def steps(s: Record, at: int, p: Position) -> int:
    return put_builds_first(s, put_single_steps(s, at, p), p, plain(0))
