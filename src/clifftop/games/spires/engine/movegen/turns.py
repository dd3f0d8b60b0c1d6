"""A turn as one integer, and the position that it leads to.

A turn without its last build is a *prefix*. Turns are generated as prefixes, each with a bitboard
of the *sites* for that build, so that the search does most of its work once for all of them.
"""

from typing import Any

from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.engine.native.pointers import call_to_change, callback
from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.position import (
    MARK,
    NUMBER,
    Position,
    built,
    moved,
    with_sides,
)

# Bits 0-24 are the mover's builders after the turn. Then come:
RIVALS = 25  # the rival's builders
FIRST_BUILD = 50  # an earlier build: its square plus one, or 0
LAST_BUILD = 55  # likewise
CAPS = 1 << 60  # the last build is a cap, whatever the level
NO_CLIMB = 1 << 61  # the rival may not step up next
WINS = 1 << 62  # it ends with a winning step
# In place of RIVALS and FIRST_BUILD, it has 30 bits of details for the talent's `apply` to read.
CUSTOM = -1 << 63

PREFIX = ~(31 << LAST_BUILD)
NO_SITE = 1 << 25  # among a prefix's sites, this stands for making no last build

_DETAILS = (1 << 30) - 1


@inline
def site_of(turn: int, field: int) -> int:
    return 1 << (turn >> field & 31) >> 1


@inline
def with_site(turn: int, field: int, site: int) -> int:
    return turn | lowest_bit(site) + 1 << field


@inline
def details_of(turn: int) -> int:
    return turn >> RIVALS & _DETAILS


@inline
def with_details(turn: int, details: int) -> int:
    return turn & ~(_DETAILS << RIVALS) | details << RIVALS | CUSTOM


@inline
def mover_of(p: Position, turn: int) -> int:
    """Where the builder that stepped now stands, if just one has changed its square."""
    return turn & BOARD & ~p.own


@inline
def after_plain_prefix(p: Position, turn: int) -> Position:
    stepped = moved(p, turn & BOARD, turn >> RIVALS & BOARD)
    return built(stepped, site_of(turn, FIRST_BUILD), plain(0))


@callback
def before_last_build(p: Position, s: Record, turn: int) -> Position:
    """What the prefix of `turn` makes of `p`, with the same side to move. It is for talents."""
    if turn & CUSTOM:
        return call_to_change(s.apply[p.talent & NUMBER], p, turn & PREFIX)
    return after_plain_prefix(p, turn)


@inline
def _after_prefix(s: Record, p: Position, turn: int, talent: Any) -> Position:
    own, rivals, no_climb = turn & BOARD, turn >> RIVALS & BOARD, 1 if turn & NO_CLIMB else 0
    if talent is not None:
        if turn & CUSTOM or (talent | p.rival_talent) & MARK:
            p = call_to_change(s.before_last_build, p, s, turn)
            own, rivals = p.own, p.rivals
        else:
            p = built(p, site_of(turn, FIRST_BUILD), plain(0))
    return with_sides(p, rivals, own, no_climb, p.rival_talent, p.talent)


@inline
def after_prefix(s: Record, p: Position, turn: int) -> Position:
    """The rival's position, but for the last build."""
    return _after_prefix(s, p, turn, p.talent)


@inline
def after(s: Record, p: Position, turn: int) -> Position:
    site = site_of(turn, LAST_BUILD) & BOARD
    return built(_after_prefix(s, p, turn, p.talent), site, turn & CAPS)
