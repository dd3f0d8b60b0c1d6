"""Whether a side can win at once. Every shortcut that predicts a win or a threat is here.

The quick tests know nothing of the rival's talent. So where that binds the mover, a win that they
see is confirmed by generating the turns, and a new way to bind needs no shortcut of its own.
"""

from collections.abc import Callable
from typing import Any

from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.pointers import call, callback
from clifftop.games.spires.engine.movegen.bitboards import BOARD, lowest
from clifftop.games.spires.engine.movegen.buffers import PREFIXES, PREFIXES_PER_PLY
from clifftop.games.spires.engine.movegen.position import (
    NUMBER,
    Position,
    beside_climbers,
    built,
    passed,
)
from clifftop.games.spires.engine.movegen.turns import CAPS, NO_SITE, WINS, before_last_build

_SPARE_ROOM = PREFIXES - PREFIXES_PER_PLY


@inline
def has_won(s: Record, p: Position) -> bool:
    """Whether the board as it stands is a win for the side to move."""
    hook = s.has_won[p.talent & NUMBER]
    return hook != 0 and call(hook, p) != 0


@inline
def is_over(s: Record, p: Position, talent: Any) -> bool:
    """Whether the turn that led to `p` ended the game by what it built. `talent` is `p.talent`."""
    if talent is None:
        return False
    return has_won(s, p) or has_won(s, passed(p))


@inner
def _has_winning_turn(s: Record, p: Position) -> bool:
    if has_won(s, p):
        return True
    by_board = s.has_won[p.talent & NUMBER] != 0
    end = call(s.generate_with_talents, s, _SPARE_ROOM, PREFIXES - 1, p, 0 if by_board else 1)
    for index in range(_SPARE_ROOM, end):
        prefix, sites = s.prefixes[index], s.sites[index]
        if prefix & WINS and not has_won(s, passed(before_last_build(p, s, prefix))):
            return True
        while sites and by_board:
            site = lowest(sites)
            sites ^= site
            if has_won(s, built(before_last_build(p, s, prefix), site & BOARD, prefix & CAPS)):
                return True
    return False


def for_each_site(test: Callable[[Position], bool]) -> Callable[[Position, int, int], int]:
    """Makes a talent's `can_win` answer for all of a prefix's sites, so that they share a call."""

    def passing(p: Position, sites: int, cap: int) -> int:
        found = 0
        while sites:
            site = lowest(sites)
            sites ^= site
            found |= site if test(built(p, site & BOARD, cap)) else 0
        return found

    passing.__qualname__ = f"{test.__module__}.{test.__qualname__}"
    return callback(passing)


@inline
def _climbing_sites(near: int, p: Position, sites: int, cap: int) -> int:
    """Those of `sites` after a build on which one of the squares `near` is on level 3."""
    tops = near & p.level_3
    if not tops:
        return 0 if cap else sites & near & p.level_2
    # One square on level 3 can be capped, and two cannot.
    return sites if tops & tops - 1 else sites & ~tops


@callback
def winning_sites_by_hooks(s: Record, p: Position, sites: int, cap: int) -> int:
    """A quick test finds the likely sites, and each is then confirmed."""
    hook = s.can_win[p.talent & NUMBER]
    if not hook:
        sites = _climbing_sites(beside_climbers(p), p, sites, cap)
    elif not s.slide[p.rival_talent & NUMBER]:  # the one binding that can bring a win nearer
        sites = call(hook, p, sites, cap)
    winning = 0
    while sites:
        site = lowest(sites)
        sites ^= site
        winning |= site if _has_winning_turn(s, built(p, site & BOARD, cap)) else 0
    return winning


@inline
def winning_sites(s: Record, p: Position, sites: int, cap: int, talent: Any) -> int:
    """Those of `sites` after a build on which `can_win` holds. `talent` is `p.talent`."""
    if talent is not None:
        number = p.talent & NUMBER
        # Some talents can step onto a rival, which matters here only if that stands on level 3.
        if not s.wins_plainly[number] or p.rivals & p.level_3:
            if s.can_win[number] and not s.is_bound[number]:
                return call(s.can_win[number], p, sites, cap)
            return call(s.winning_sites_by_hooks, s, p, sites, cap)
    return _climbing_sites(beside_climbers(p) & ~p.rivals, p, sites, cap)


@inline
def can_win(s: Record, p: Position) -> bool:
    """Whether the mover has a winning turn, or has been given the win by the last one."""
    return winning_sites(s, p, plain(NO_SITE), plain(0), p.talent) != 0


@inline
def is_threatened(s: Record, p: Position) -> bool:
    """Whether the side that has just moved would win with another turn."""
    return can_win(s, passed(p))
