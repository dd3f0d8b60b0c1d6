from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import open_squares, exposed_rivals
from clifftop.games.spires.engine.movegen.bitboards import around, lowest, beyond
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, free
from clifftop.games.spires.engine.movegen.writing import put_single_steps, put_forcing_step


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
            if landing := beyond(fare, builder) & room:
                ground = free(p) ^ landing | fare
                at = put_forcing_step(s, at, p, builder, p.rivals ^ fare | landing, ground)
    return at
