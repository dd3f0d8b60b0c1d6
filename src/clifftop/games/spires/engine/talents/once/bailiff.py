from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import exposed_rivals, open_squares
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, lowest
from clifftop.games.spires.engine.movegen.buffers import SCRATCH
from clifftop.games.spires.engine.movegen.details import numbered, rivals_placed
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    Position,
    free,
    mark_of,
    state_of,
    with_rivals,
    with_state,
)
from clifftop.games.spires.engine.movegen.turns import with_details
from clifftop.games.spires.engine.movegen.writing import (
    put_forcing_step,
    put_single_steps,
    worth_trying,
)

_CORNERS = 1 | 1 << 4 | 1 << 20 | 1 << 24
# An eviction, as `s.scratch` lists them, is the rivals and their mark as in a prefix's details.
# Above those come the rivals that may still be forced.
_WAITING = 30
_OUTCOME = (1 << _WAITING) - 1


@hook
def apply(p: Position, prefix: int) -> Position:
    return with_state(rivals_placed(p, prefix), plain(1))


@inline
def _is_listed(s: Record, count: int, eviction: int, mask: int) -> bool:
    found = False
    for index in range(count):
        found |= (s.scratch[index] ^ eviction) & mask == 0
    return found


@inline
def _list_evictions(s: Record, p: Position, waiting: int) -> int:
    """Returns their number. The first forces nobody."""
    corners = _CORNERS & (open_squares(s, p) | exposed_rivals(s, p))
    s.scratch[0] = p.rivals | numbered(mark_of(p.rival_talent)) << 25 | waiting << _WAITING
    index, count = 0, 1
    while index < count:
        earlier, index = s.scratch[index], index + 1
        waiting, mark = earlier >> _WAITING, earlier >> 25 & 31
        while waiting:
            rival = lowest(waiting)
            waiting ^= rival
            landings = corners & ~earlier
            while landings:
                landing = lowest(landings)
                landings ^= landing
                eviction = earlier ^ rival ^ landing ^ rival << _WAITING
                if numbered(rival) == mark:
                    eviction ^= (mark ^ numbered(landing)) << 25
                if count < SCRATCH and not _is_listed(s, count, eviction, plain(-1)):
                    s.scratch[count], count = eviction, count + 1
    return count


@hook
def steps(s: Record, at: int, p: Position) -> int:
    at = put_single_steps(s, at, p)
    waiting = 0 if state_of(p.talent) else around(p.own) & exposed_rivals(s, p)
    waiting = worth_trying(s, waiting, BOARD if (p.own | p.rivals) & p.level_1 else 0)
    for number in range(1, _list_evictions(s, p, waiting)):
        eviction, first, builders = s.scratch[number], at, p.own
        if _is_listed(s, number, eviction, plain(_OUTCOME)):
            continue
        rivals = eviction & BOARD
        while builders:
            at = put_forcing_step(s, at, p, lowest(builders), rivals, free(with_rivals(p, rivals)))
            builders &= builders - 1
        for index in range(first, at):
            s.prefixes[index] = with_details(s.prefixes[index], eviction & _OUTCOME)
    return at
