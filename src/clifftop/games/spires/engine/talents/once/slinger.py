from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import lowest
from clifftop.games.spires.engine.movegen.details import SQUARE_BITS, numbered, square_in, stepped
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    built,
    has_caps,
    state_of,
    with_state,
)
from clifftop.games.spires.engine.movegen.shared import caps_after
from clifftop.games.spires.engine.movegen.turns import CAPS, with_details
from clifftop.games.spires.engine.movegen.writing import put, worth_trying


@hook
def apply(p: Position, prefix: int) -> Position:
    """The details are the ordinary build, and then the first of two caps."""
    p = built(stepped(p, prefix), square_in(prefix, plain(0)), plain(0))
    return with_state(built(p, square_in(prefix, plain(1)), plain(1)), plain(1))


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for index in range(start, start if state_of(p.talent) else end):
        prefix, sites = s.prefixes[index], s.sites[index]
        firsts = sites
        while firsts:
            first = lowest(firsts)
            firsts ^= first
            caps = worth_trying(s, caps_after(s, p, prefix, sites, first), p.level_2)
            at = put(s, at, with_details(prefix, numbered(first)) | CAPS, caps)
            raised = built(p, first, plain(0))
            while caps and has_caps(built(raised, lowest(caps), plain(1))):
                details = numbered(first) | numbered(lowest(caps)) << SQUARE_BITS
                # Only later squares, so that each pair comes once.
                caps &= caps - 1
                at = put(s, at, with_details(prefix, details) | CAPS, caps)
    return at
