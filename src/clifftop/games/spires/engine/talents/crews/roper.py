from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import slid, step_targets, stop_limit
from clifftop.games.spires.engine.movegen.bitboards import lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free
from clifftop.games.spires.engine.movegen.writing import put_single_steps, put_stops


@hook
def steps(s: Record, at: int, p: Position) -> int:
    """The mover's square is filled again, so it is as if the builder that is pulled had moved."""
    if count_bits(p.own) < 2:
        return put_single_steps(s, at, p)
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        targets, wins = step_targets(s, p, builder, free(p), s.on_duty)
        s.scratch[lowest_bit(builder)] = targets
        at = put_stops(s, at, p, builder, plain(0), wins & stop_limit(s, p, builder, p.rivals))
    builders = p.own
    while builders:
        pulled = lowest(builders)
        builders ^= pulled
        stops, movers = 0, p.own ^ pulled
        while movers:
            mover = lowest(movers)
            movers ^= mover
            reached = slid(s, p, mover, s.scratch[lowest_bit(mover)], free(p) | pulled)
            stops |= reached & stop_limit(s, p, mover, p.rivals)
        at = put_stops(s, at, p, pulled, stops, plain(0))
    return at
