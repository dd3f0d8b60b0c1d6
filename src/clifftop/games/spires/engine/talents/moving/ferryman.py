from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import exposed_rivals, open_squares
from clifftop.games.spires.engine.movegen.bitboards import around, beyond, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free
from clifftop.games.spires.engine.movegen.writing import put_forcing_step, put_single_steps


@hook
def steps(s: Record, at: int, p: Position) -> int:
    at, builders, room = put_single_steps(s, at, p), p.own, open_squares(s, p)
    while builders:
        builder = lowest(builders)
        builders ^= builder
        fares = around(builder) & exposed_rivals(s, p)
        while fares:
            fare = lowest(fares)
            fares ^= fare
            landing = beyond(fare, builder) & room
            if landing:
                ground = free(p) ^ landing | fare
                at = put_forcing_step(s, at, p, builder, p.rivals ^ fare | landing, ground)
    return at
