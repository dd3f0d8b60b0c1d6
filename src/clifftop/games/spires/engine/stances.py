"""The turns of a guild with no talent, and the pieces from which talents make theirs.

A generator writes stances into the search's record from index `at`, and returns where they end.
Each outcome appears once.
"""

from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.position import (
    RIVALS,
    WINS,
    Position,
    around,
    free,
    in_reach,
    lowest,
    summits,
    supplied,
)


@inline
def put(s: Record, at: int, stance: int, sites: int) -> int:
    """Keeps `stance` if it wins or has somewhere to build."""
    s.stances[at], s.sites[at] = stance, sites
    return at + ((sites | stance & WINS) != 0)


@inline
def put_move(s: Record, at: int, own: int, rivals: int, target: int, wins: int, room: int) -> int:
    """A move to `target` that leaves the builders on `own` and `rivals`."""
    stance, sites = own | rivals << RIVALS, around(target) & room & ~(own | rivals)
    return put(s, at, stance | WINS if wins else stance, 0 if wins else sites)


@inline
def put_moves(s: Record, at: int, p: Position, builder: int, targets: int, winning: int) -> int:
    """Moves of `builder` to free `targets`. Those among `winning` win."""
    room, partner = supplied(p), p.own ^ builder
    while targets:
        target = lowest(targets)
        targets ^= target
        at = put_move(s, at, partner | target, p.rivals, target, target & winning, room)
    return at


@inline
def generate(s: Record, at: int, p: Position) -> int:
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        at = put_moves(s, at, p, builder, in_reach(p, builder) & free(p), summits(p, builder))
    return at


@inline
def tops_in_reach(p: Position) -> int:
    """The level-3 squares that a builder could move up to, whoever stands on them."""
    ready = p.own & p.level_2 & ~p.level_3
    if not ready or p.banned:
        return 0
    return around(ready) & p.level_3 & ~(p.caps | p.own)


@inline
def can_win(p: Position) -> bool:
    return tops_in_reach(p) & ~p.rivals != 0
