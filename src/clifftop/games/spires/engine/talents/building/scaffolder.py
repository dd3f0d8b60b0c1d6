from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.movegen.turns import (
    FIRST_BUILD,
    NO_SITE,
    WINS,
    mover_of,
    with_site,
)
from clifftop.games.spires.engine.movegen.writing import put


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    # It changes the builder's level, which the search expects of no last build.
    at, room = end, buildable(s, p) & ~p.level_3
    for index in range(start, end):
        prefix = s.prefixes[index]
        if not prefix & WINS and mover_of(p, prefix) & room:
            at = put(s, at, with_site(prefix, FIRST_BUILD, mover_of(p, prefix)), plain(NO_SITE))
    return at
