from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import (
    exposed_rivals,
    slid,
    step_targets,
    stop_limit,
)
from clifftop.games.spires.engine.movegen.bitboards import beyond, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free, with_rivals
from clifftop.games.spires.engine.movegen.writing import put_stops


@hook
def steps(s: Record, at: int, p: Position) -> int:
    builders, prey = p.own, exposed_rivals(s, p)
    while builders:
        builder = lowest(builders)
        builders ^= builder
        targets, wins = step_targets(s, p, builder, free(p), s.on_duty)
        limit = stop_limit(s, p, builder, p.rivals)
        at = put_stops(s, at, p, builder, plain(0), wins & limit)
        while targets:
            target = lowest(targets)
            targets ^= target
            struck = with_rivals(p, p.rivals & ~(beyond(builder, target) & prey))
            stop = slid(s, p, builder, target, free(struck)) & limit
            at = put_stops(s, at, struck, builder, stop, plain(0))
    return at
