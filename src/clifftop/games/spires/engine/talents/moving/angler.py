from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import (
    exposed_rivals,
    slid,
    step_targets,
    stop_limit,
)
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free, with_rivals
from clifftop.games.spires.engine.movegen.writing import put_stops


@hook
def steps(s: Record, at: int, p: Position) -> int:
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        # Its winning step is free of a limit on stops, as the pull would have met that.
        targets, wins = step_targets(s, p, builder, free(p), s.on_duty)
        stops = slid(s, p, builder, targets, free(p)) & stop_limit(s, p, builder, p.rivals)
        at = put_stops(s, at, p, builder, stops, wins)
        catches = around(builder) & exposed_rivals(s, p)
        while catches:
            catch = lowest(catches)
            catches ^= catch
            pulled = with_rivals(p, p.rivals ^ catch | builder)
            stops = slid(s, p, builder, targets, free(p) | catch)
            stops &= stop_limit(s, p, builder, pulled.rivals)
            at = put_stops(s, at, pulled, builder, stops, plain(0))
    return at
