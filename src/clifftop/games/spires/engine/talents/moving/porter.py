from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import closed_squares
from clifftop.games.spires.engine.movegen.bitboards import around, beyond, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free
from clifftop.games.spires.engine.movegen.writing import put_forcing_step, put_single_steps


@hook
def steps(s: Record, at: int, p: Position) -> int:
    at, builders = put_single_steps(s, at, p), p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        rivals = around(builder) & p.rivals
        while rivals:
            rival = lowest(rivals)
            rivals ^= rival
            landing = beyond(builder, rival) & free(p)
            if landing and not landing & closed_squares(s, p):
                at = put_forcing_step(s, at, p, builder, p.rivals ^ rival | landing, rival)
    return at
