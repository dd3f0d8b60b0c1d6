"""Whether a side can win at once. Every shortcut that predicts a win or a threat is here.

The quick tests know nothing of the rival's talent. So where that binds the mover, a win that they
see is confirmed by generating the turns, and a new way to bind needs no shortcut of its own.
"""

from typing import Any

from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.pointers import call, callback
from clifftop.games.spires.engine.layout import PREFIXES, PREFIXES_PER_PLY
from clifftop.games.spires.engine.movegen.bitboards import BOARD, lowest
from clifftop.games.spires.engine.movegen.position import (
    NUMBER,
    Position,
    beside_climbers,
    built,
    can_climb,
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


@inline
def _can_win_by_hooks(s: Record, p: Position) -> bool:
    number = p.talent & NUMBER
    if not s.can_win[number]:
        may_win = beside_climbers(p) & p.level_3 != 0
    else:
        may_win = call(s.can_win[number], p) != 0
        if not s.is_bound[number]:
            return may_win
        # A slide is the one binding that can bring a win nearer.
        may_win |= s.slide[p.rival_talent & NUMBER] != 0
    return may_win and _has_winning_turn(s, p)


@callback
def winning_sites_by_hooks(s: Record, p: Position, sites: int, cap: int) -> int:
    winning = 0
    while sites:
        site = lowest(sites)
        sites ^= site
        if _can_win_by_hooks(s, built(p, site & BOARD, cap)):
            winning |= site
    return winning


@inline
def _needs_hooks(s: Record, p: Position) -> bool:
    # Some talents can step onto a rival, which matters here only if that stands on level 3.
    return not s.wins_plainly[p.talent & NUMBER] or p.rivals & p.level_3 != 0


@inline
def _can_win(s: Record, p: Position, talent: Any) -> bool:
    if talent is not None and _needs_hooks(s, p):
        return call(s.winning_sites_by_hooks, s, p, NO_SITE, 0) != 0
    return can_climb(p)


@inline
def can_win(s: Record, p: Position) -> bool:
    """Whether the mover has a winning turn, or has been given the win by the last one."""
    return _can_win(s, p, p.talent)


@inline
def is_threatened(s: Record, p: Position) -> bool:
    """Whether the side that has just moved would win with another turn."""
    return _can_win(s, passed(p), p.talent)


@inline
def winning_sites(s: Record, p: Position, sites: int, cap: int, talent: Any) -> int:
    """Those of `sites` after a build on which `can_win` holds. `talent` is `p.talent`."""
    if talent is not None and _needs_hooks(s, p):
        return call(s.winning_sites_by_hooks, s, p, sites, cap)
    near = beside_climbers(p) & ~p.rivals
    tops = near & p.level_3
    if not tops:
        return 0 if cap else sites & near & p.level_2
    # One square on level 3 can be capped, and two cannot.
    return sites if tops & tops - 1 else sites & ~tops
