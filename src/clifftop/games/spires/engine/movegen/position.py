"""A position on bitboards, as the side to move sees it."""

from typing import Any, NamedTuple

from clifftop.engine.native.bits import count_bits, scramble, wrapping_product
from clifftop.engine.native.jit import inline
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, beside

# A side's talent is one word. It holds the talent's number, which is its place in the roster from
# 1, or 0 for none. Above that come the bitboard of its marked builder, and 32 bits of its state.
NUMBER = 63
MARK_SHIFT, STATE_SHIFT = 6, 31
MARK = BOARD << MARK_SHIFT

UNLIMITED = 0  # a box that never runs out


class Position(NamedTuple):
    level_1: int  # the squares with at least this many tiers
    level_2: int
    level_3: int
    caps: int
    own: int
    rivals: int
    no_climb: int  # 1 while the mover may not step up
    box: int  # the pieces of the full box, a byte for each kind from level 1 up; or UNLIMITED
    # In the base game both are None. Numba then drops each branch that follows `talent is not
    # None`, provided that `talent` is an argument, and so compiles no talent code at all.
    talent: Any
    rival_talent: Any


@inline
def height(p: Position, square: int) -> int:
    return (p.level_1 >> square & 1) + (p.level_2 >> square & 1) + (p.level_3 >> square & 1)


@inline
def free(p: Position) -> int:
    """The squares with no builder and no cap."""
    return BOARD & ~(p.caps | p.own | p.rivals)


@inline
def higher(p: Position, builder: int) -> int:
    """The squares above the level of `builder`."""
    if builder & p.level_2:
        return 0 if builder & p.level_3 else p.level_3
    return p.level_2 if builder & p.level_1 else p.level_1


@inline
def lower(p: Position, builder: int) -> int:
    """The squares below the level of `builder`."""
    if builder & p.level_2:
        return BOARD & ~(p.level_3 if builder & p.level_3 else p.level_2)
    return BOARD & ~p.level_1 if builder & p.level_1 else 0


@inline
def too_high(p: Position, builder: int) -> int:
    """The squares that an ordinary step of `builder` cannot climb."""
    steep = 0 if builder & p.level_2 else p.level_3 if builder & p.level_1 else p.level_2
    return higher(p, builder) if p.no_climb else steep


@inline
def in_reach(p: Position, builder: int) -> int:
    """The uncapped squares beside `builder` that are low enough, whoever stands on them."""
    return around(builder) & ~(builder | p.caps | too_high(p, builder))


@inline
def next_squares(p: Position, squares: int) -> int:
    """Where one step from any of `squares` can go, by the levels alone."""
    from_1, from_2 = beside(squares & p.level_1), beside(squares & p.level_2)
    return beside(squares) & ~p.level_2 | from_1 & ~p.level_3 | from_2


@inline
def climbers(p: Position) -> int:
    """The mover's builders that may step up from level 2."""
    return 0 if p.no_climb else p.own & p.level_2 & ~p.level_3


@inline
def summits(p: Position, builder: int) -> int:
    """The squares that `builder` would win on by stepping up."""
    return 0 if builder & p.level_3 else p.level_3


@inline
def beside_climbers(p: Position) -> int:
    """The uncapped squares to which a builder on level 2 could step up, whoever stands on them."""
    return 0 if p.no_climb else around(p.own & p.level_2 & ~p.level_3) & ~(p.caps | p.own)


@inline
def can_climb(p: Position) -> bool:
    """Whether the mover could win by one ordinary step."""
    return beside_climbers(p) & p.level_3 & ~p.rivals != 0


@inline
def has_caps(p: Position) -> bool:
    return p.box == UNLIMITED or count_bits(p.caps) < p.box >> 24 & 255


@inline
def supplied(p: Position) -> int:
    """The uncapped squares whose next piece is in the box."""
    squares = BOARD & ~p.caps
    if p.box != UNLIMITED:
        if count_bits(p.level_1) >= p.box & 255:
            squares &= p.level_1
        if count_bits(p.level_2) >= p.box >> 8 & 255:
            squares &= ~p.level_1 | p.level_2
        if count_bits(p.level_3) >= p.box >> 16 & 255:
            squares &= ~p.level_2 | p.level_3
        if count_bits(p.caps) >= p.box >> 24 & 255:
            squares &= ~p.level_3
    return squares


@inline
def has_plenty(p: Position, pieces: int) -> bool:
    """Whether the box has at least this many of every kind."""
    used = count_bits(p.level_1) | count_bits(p.level_2) << 8
    used |= count_bits(p.level_3) << 16 | count_bits(p.caps) << 24
    # Each byte keeps its top bit unless the subtraction has to borrow it.
    tops = 0x80808080
    return p.box == UNLIMITED or (p.box | tops) - used - pieces * 0x01010101 & tops == tops


@inline
def built(p: Position, site: int, cap: int) -> Position:
    """`p` with the next piece on each square of `site`, or with a cap there."""
    tier = 0 if cap else site
    return Position(
        p.level_1 | tier,
        p.level_2 | tier & p.level_1,
        p.level_3 | tier & p.level_2,
        p.caps | site & (p.level_3 | ~tier),
        p.own,
        p.rivals,
        p.no_climb,
        p.box,
        p.talent,
        p.rival_talent,
    )


@inline
def with_tiers(p: Position, level_1: int, level_2: int, level_3: int) -> Position:
    return Position(
        level_1,
        level_2,
        level_3,
        p.caps,
        p.own,
        p.rivals,
        p.no_climb,
        p.box,
        p.talent,
        p.rival_talent,
    )


@inline
def with_sides(
    p: Position, own: int, rivals: int, no_climb: int, talent: Any, rival_talent: Any
) -> Position:
    return Position(
        p.level_1, p.level_2, p.level_3, p.caps, own, rivals, no_climb, p.box, talent, rival_talent
    )


@inline
def with_rivals(p: Position, rivals: int) -> Position:
    """`p` with the rivals elsewhere, to generate turns in. A mark stays behind."""
    return with_sides(p, p.own, rivals, p.no_climb, p.talent, p.rival_talent)


@inline
def passed(p: Position) -> Position:
    """`p` with the other side to move."""
    return with_sides(p, p.rivals, p.own, p.no_climb & 0, p.rival_talent, p.talent)


@inline
def state_of(talent: int) -> int:
    return talent >> STATE_SHIFT


@inline
def mark_of(talent: int) -> int:
    return talent >> MARK_SHIFT & BOARD


@inline
def with_state(p: Position, state: int) -> Position:
    """`p` with a new state for the mover's talent."""
    talent = p.talent & (NUMBER | MARK) | state << STATE_SHIFT
    return with_sides(p, p.own, p.rivals, p.no_climb, talent, p.rival_talent)


@inline
def _with_mark_moved(talent: int, before: int, now: int) -> int:
    if mark_of(talent) & ~now:
        return talent & ~MARK | (now & ~before) << MARK_SHIFT
    return talent


@inline
def moved(p: Position, own: int, rivals: int) -> Position:
    """`p` with the builders on these squares, and the same side to move.

    A mark follows its builder, or goes with it. To move two builders of a side, call this twice.
    """
    talent = _with_mark_moved(p.talent, p.own, own)
    rival_talent = _with_mark_moved(p.rival_talent, p.rivals, rivals)
    return with_sides(p, own, rivals, p.no_climb, talent, rival_talent)


@inline
def _talents_key(talent: Any, rival_talent: Any) -> int:
    if talent is None:
        return 0
    own = wrapping_product(talent >> MARK_SHIFT, 0x2545F4914F6CDD1D)
    rival = wrapping_product(rival_talent >> MARK_SHIFT, 0x5851F42D4C957F2D)
    return ((talent & NUMBER) << 50 | (rival_talent & NUMBER) << 56) ^ own ^ rival


@inline
def key_of(p: Position) -> int:
    """The hash for the transposition table. Of the box, it holds only whether there is one."""
    low = scramble(p.level_1 | p.level_2 << 25 | p.no_climb << 50 | (p.box == UNLIMITED) << 51)
    high = scramble((p.level_3 | p.caps << 25 | 1 << 62) ^ _talents_key(p.talent, p.rival_talent))
    return scramble(low ^ high ^ (p.own | p.rivals << 25))
