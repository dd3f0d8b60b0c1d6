from clifftop.engine.native.bits import plain
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.compass import onward, toward
from clifftop.games.spires.engine.movegen.details import apply_as_state
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, in_reach, state_of
from clifftop.games.spires.engine.movegen.turns import with_details
from clifftop.games.spires.engine.movegen.writing import put

# Its state is the barred direction, or 0.
_MIDDLE = 1 << 12

apply = apply_as_state


@hook
def reach(p: Position, builder: int, closed: int) -> int:
    return in_reach(p, builder) & ~toward(builder, state_of(p.talent))


@hook
def limit_steps(p: Position, builder: int) -> int:
    return BOARD & ~toward(builder, state_of(p.rival_talent))


@hook
def builds(s: Record, start: int, end: int, p: Position) -> int:
    at = end
    for direction in range(0, 1) if state_of(p.talent) else range(1, 9):  # noqa: PIE808
        for index in range(start, end):
            at = put(s, at, with_details(s.prefixes[index], direction), s.sites[index])
    return at


@hook
def tokens(talent: int) -> int:
    """The square that lies that way from the middle, which turns with the board as a wind does."""
    return onward(plain(_MIDDLE), state_of(talent))
