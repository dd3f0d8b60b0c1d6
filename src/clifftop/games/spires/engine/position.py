"""A position on bitboards, and a turn as one integer. Bit n of a bitboard is square n."""

from typing import Any, NamedTuple

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import inline
from clifftop.games.spires.rules.board import FULL_BOX

BOARD = (1 << 25) - 1
_FILE_A = 0b00001_00001_00001_00001_00001
_NOT_FILE_A, _NOT_FILE_E = BOARD & ~_FILE_A, BOARD & ~(_FILE_A << 4)
_BOX_1, _BOX_2, _BOX_3, _BOX_CAPS = FULL_BOX

# A turn holds the mover's builders after it in bits 0-24, and then:
RIVALS = 25  # the rival's builders
FIRST_BUILD = 50  # for a talent that builds twice: the square plus one, or 0
LAST_BUILD = 55  # likewise
CAPS = 1 << 60  # the last build is a cap, whatever the level
BANS = 1 << 61  # the rival may not move up next
WINS = 1 << 62
# A turn without its last build is a *stance*. Moves are generated as stances, each with its sites.
STANCE = ~(31 << LAST_BUILD)


class Position(NamedTuple):
    """As the side to move sees it."""

    level_1: int  # the squares with at least this many tiers
    level_2: int
    level_3: int
    caps: int
    own: int
    rivals: int
    banned: int  # 1 while the Warden's ban binds the mover
    unlimited: int
    # Talents by number. In the base game both are None, and Numba compiles no talent at all.
    talent: Any
    rival_talent: Any


@inline
def around(squares: int) -> int:
    """`squares` and all beside them."""
    row = squares | (squares << 1 & _NOT_FILE_A) | (squares >> 1 & _NOT_FILE_E)
    return (row | row << 5 | row >> 5) & BOARD


@inline
def lowest(squares: int) -> int:
    return squares & -squares


@inline
def height(p: Position, square: int) -> int:
    return (p.level_1 >> square & 1) + (p.level_2 >> square & 1) + (p.level_3 >> square & 1)


@inline
def free(p: Position) -> int:
    return BOARD & ~(p.caps | p.own | p.rivals)


@inline
def higher(p: Position, builder: int) -> int:
    """The squares above the level of `builder`, which is one bit."""
    if builder & p.level_2:
        return 0 if builder & p.level_3 else p.level_3
    return p.level_2 if builder & p.level_1 else p.level_1


@inline
def in_reach(p: Position, builder: int) -> int:
    """The uncapped squares beside `builder` that are low enough, whoever stands on them."""
    steep = 0 if builder & p.level_2 else p.level_3 if builder & p.level_1 else p.level_2
    if p.banned:
        steep = higher(p, builder)
    return around(builder) & ~(builder | p.caps | steep)


@inline
def summits(p: Position, builder: int) -> int:
    """The squares that `builder` would win on by moving up."""
    return 0 if builder & p.level_3 else p.level_3


@inline
def has_caps(p: Position) -> bool:
    return p.unlimited != 0 or count_bits(p.caps) < _BOX_CAPS


@inline
def supplied(p: Position) -> int:
    """The uncapped squares whose next piece is in the box."""
    squares = BOARD & ~p.caps
    if not p.unlimited:
        if count_bits(p.level_1) >= _BOX_1:
            squares &= p.level_1
        if count_bits(p.level_2) >= _BOX_2:
            squares &= ~p.level_1 | p.level_2
        if count_bits(p.level_3) >= _BOX_3:
            squares &= ~p.level_2 | p.level_3
        if not has_caps(p):
            squares &= ~p.level_3
    return squares


@inline
def built(p: Position, site: int, cap: int) -> Position:
    """`p` with its next piece on `site` (one bit, or none), or with a cap there."""
    tier = 0 if cap else site
    return Position(
        p.level_1 | tier,
        p.level_2 | tier & p.level_1,
        p.level_3 | tier & p.level_2,
        p.caps | site & (p.level_3 | ~tier),
        p.own,
        p.rivals,
        p.banned,
        p.unlimited,
        p.talent,
        p.rival_talent,
    )


@inline
def handed_over(p: Position, own: int, rivals: int, bans: int) -> Position:
    """`p` with the builders on these squares and the other side to move."""
    return Position(
        p.level_1,
        p.level_2,
        p.level_3,
        p.caps,
        rivals,
        own,
        1 if bans else 0,
        p.unlimited,
        p.rival_talent,
        p.talent,
    )


@inline
def passed(p: Position) -> Position:
    return handed_over(p, p.own, p.rivals, plain(0))


@inline
def site_of(turn: int, field: int) -> int:
    return 1 << (turn >> field & 31) >> 1


@inline
def with_site(turn: int, field: int, site: int) -> int:
    return turn | lowest_bit(site) + 1 << field


@inline
def after_stance(p: Position, turn: int) -> Position:
    """The rival's position, but for the last build."""
    moved = handed_over(p, turn & BOARD, turn >> RIVALS & BOARD, turn & BANS)
    return built(moved, site_of(turn, FIRST_BUILD), plain(0))


@inline
def after(p: Position, turn: int) -> Position:
    return built(after_stance(p, turn), site_of(turn, LAST_BUILD), turn & CAPS)
