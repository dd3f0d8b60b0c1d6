"""Where a side may step, win and build, once both talents' hooks have been asked.

A talent's generator that gets its squares from here obeys every rival without knowing any.
"""

from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.pointers import call
from clifftop.games.spires.engine.movegen.bitboards import BOARD, lowest
from clifftop.games.spires.engine.movegen.position import (
    NUMBER,
    Position,
    free,
    has_caps,
    higher,
    in_reach,
    summits,
    supplied,
)

ANY_NUMBER = 50  # of steps: enough to visit each square both before a required step and after


@inline
def closed_squares(s: Record, p: Position) -> int:
    """The squares that the mover must treat as capped."""
    own, rival = s.closed[p.talent & NUMBER], s.closed[p.rival_talent & NUMBER]
    return (call(own, p.talent, 0) if own else 0) | (call(rival, p.rival_talent, 1) if rival else 0)


@inner
def _unbuildable(s: Record, p: Position) -> int:
    limit = s.limit_tiers[p.rival_talent & NUMBER]
    return closed_squares(s, p) | (~(call(limit, p) | p.level_3) if limit else 0)


@inline
def buildable(s: Record, p: Position) -> int:
    """The squares that may take their next piece, once the mover's own builders are off them."""
    squares = supplied(p) & ~p.rivals
    return squares & ~_unbuildable(s, p) if s.asks_hooks[p.talent & NUMBER] else squares


@inline
def cappable(s: Record, p: Position) -> int:
    """The same for a cap at any level."""
    return BOARD & ~(p.caps | p.rivals | closed_squares(s, p)) if has_caps(p) else 0


@inline
def stop_limit(s: Record, p: Position, builder: int, rivals: int) -> int:
    """Where `builder` of `p` may end its last step, if the rivals then stand on `rivals`."""
    limit = s.limit_stops[p.rival_talent & NUMBER]
    return call(limit, p, builder, rivals) if limit else BOARD


@inner
def one_step(
    s: Record, p: Position, builder: int, sources: int, ground: int, required: int
) -> tuple[int, int]:
    """Where one step onto `ground` from any of `sources` ends: without a win, and with one.

    `builder` is where the turn found the builder. With `required`, only required steps count.
    """
    own, rival = p.talent & NUMBER, p.rival_talent & NUMBER
    stops, wins, is_open = 0, 0, ~(p.caps | closed_squares(s, p))
    while sources:
        source = lowest(sources)
        sources ^= source
        targets = call(s.reach[own], p, source) if s.reach[own] else in_reach(p, source)
        targets &= ground & is_open & ~(higher(p, source) if p.no_climb else 0)
        if s.limit_steps[rival]:
            targets &= call(s.limit_steps[rival], p, source)
        if required:
            targets &= call(s.required_steps[rival], p, source)
        hook = s.winning_squares[own]
        winning = targets & (call(hook, p, source) if hook else summits(p, source))
        if winning and s.limit_wins[rival]:
            winning &= call(s.limit_wins[rival], p)
        wins, targets = wins | winning, targets ^ winning
        while targets and s.slide[rival]:
            target = lowest(targets)
            targets ^= target
            stops |= call(s.slide[rival], p, source, target, (free(p) | builder) & is_open)
        stops |= targets
    return stops, wins


@inner
def walk(
    s: Record, p: Position, builder: int, ground: int, again: int, most: int
) -> tuple[int, int]:
    """Where up to `most` steps onto `ground` can end: without a win, and with one.

    The builder may step on only from the squares `again`. It is a breadth-first search, so a walk
    may come back on itself. While a step is required, `owing` is where it can be without one.
    """
    owing, sources = (builder, 0) if s.on_duty else (0, builder)
    stops, wins, seen, seen_owing = 0, 0, sources, owing
    while most and sources | owing:
        reached, won = one_step(s, p, builder, sources, ground, plain(0))
        if owing:
            paid, paid_wins = one_step(s, p, builder, owing, ground, plain(1))
            owing = one_step(s, p, builder, owing, ground, plain(0))[0] & again & ~seen_owing
            reached, won, seen_owing = reached | paid, won | paid_wins, seen_owing | owing
        sources = reached & again & ~seen
        stops, wins, seen, most = stops | reached, wins | won, seen | sources, most - 1
    limit = stop_limit(s, p, builder, p.rivals)
    return stops & limit, wins & limit


@inline
def step(s: Record, p: Position, builder: int, ground: int) -> tuple[int, int]:
    """`walk` for a turn of one step."""
    if s.asks_hooks[p.talent & NUMBER]:
        return walk(s, p, builder, ground, plain(0), plain(1))
    targets = in_reach(p, builder) & ground
    return targets & ~summits(p, builder), targets & summits(p, builder)
