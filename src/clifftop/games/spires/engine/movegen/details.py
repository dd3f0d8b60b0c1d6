"""What several talents put in a prefix's details, and the `apply` hooks that read it."""

from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    MARK,
    MARK_SHIFT,
    Position,
    moved,
    with_sides,
    with_state,
)
from clifftop.games.spires.engine.movegen.turns import (
    CUSTOM,
    RIVALS,
    after_plain_prefix,
    details_of,
    site_of,
    with_details,
)

SQUARE_BITS = 5
TALLY_BITS = 7


@inline
def numbered(square: int) -> int:
    """One square, or none, in `SQUARE_BITS` bits."""
    return lowest_bit(square) + 1 if square else 0


@inline
def square_in(prefix: int, place: int) -> int:
    """The square that is `numbered` in that place of the details, counted from 0."""
    return site_of(prefix, RIVALS + SQUARE_BITS * place)


@inline
def stepped(p: Position, prefix: int) -> Position:
    """`p` with the mover's builders where `prefix` leaves them."""
    return moved(p, prefix & BOARD, p.rivals)


@hook
def apply_as_state(p: Position, prefix: int) -> Position:
    """The details are the talent's new state."""
    return with_state(stepped(p, prefix), details_of(prefix))


@inline
def spend(s: Record, start: int, end: int) -> int:
    """Makes the plain prefixes from `start` to `end` spend the power, by `apply_and_spend`."""
    for index in range(start, end):
        s.prefixes[index] |= CUSTOM
    return end


@hook
def apply_and_spend(p: Position, prefix: int) -> Position:
    return with_state(after_plain_prefix(p, prefix), plain(1))


@inline
def with_rivals_placed(own: int, rivals: int, mark: int) -> int:
    """A prefix that has moved several rivals, and so must say where their mark is."""
    return with_details(own, rivals | numbered(mark) << 25)


@inline
def rivals_placed(p: Position, prefix: int) -> Position:
    """What such a prefix makes of `p`."""
    rival_talent = p.rival_talent & ~MARK | square_in(prefix, plain(5)) << MARK_SHIFT
    rivals = details_of(prefix) & BOARD
    return with_sides(p, prefix & BOARD, rivals, p.no_climb, p.talent, rival_talent)


@inline
def tally(count: int) -> int:
    """A count among a talent's `tokens`: a bit for each, above those of the squares."""
    return (1 << min(count, TALLY_BITS)) - 1 << 25
