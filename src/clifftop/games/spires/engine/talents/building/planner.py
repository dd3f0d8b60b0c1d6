from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import buildable, step
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import NUMBER, Position, built, free, higher
from clifftop.games.spires.engine.movegen.turns import FIRST_BUILD, RIVALS, with_site
from clifftop.games.spires.engine.movegen.writing import put, put_single_steps


@hook
def steps(s: Record, at: int, p: Position) -> int:
    at, builders = put_single_steps(s, at, p), p.own
    # The first build can change where a slide ends, so then no two builds may swap places.
    may_swap = not s.slide[p.rival_talent & NUMBER]
    while builders:
        builder = lowest(builders)
        builders ^= builder
        idle = p.own ^ builder
        firsts = all_firsts = around(builder) & buildable(s, p) & ~p.own
        while firsts:
            first = lowest(firsts)
            firsts ^= first
            raised = built(p, first, plain(0))
            stops, _ = step(s, raised, builder, free(raised) & ~higher(raised, builder))
            prefix = with_site(idle | p.rivals << RIVALS, FIRST_BUILD, first)
            room = buildable(s, raised) & ~idle
            while stops:
                stop = lowest(stops)
                stops ^= stop
                sites = around(stop) & room & ~stop
                if may_swap and first & around(stop) & ~stop:
                    # Two builds that could swap places count once.
                    sites &= ~(all_firsts & first - 1)
                at = put(s, at, prefix | stop, sites)
    return at
