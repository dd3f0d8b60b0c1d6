"""Where a side may step, win and build, once both talents' hooks have been asked.

A talent's generator that gets its squares from here obeys every rival without knowing any.
"""

from typing import NamedTuple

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

ANY_NUMBER = 52  # of steps: enough to visit each square both before a required step and after


class Route(NamedTuple):
    """What a talent allows a walk of several steps."""

    fewest: int
    most: int
    again: int  # the squares from which it may step on
    ends: int  # the squares on which it may stop or win


@inline
def closed_squares(s: Record, p: Position) -> int:
    """The squares that the mover must treat as capped."""
    own, rival = s.closed[p.talent & NUMBER], s.closed[p.rival_talent & NUMBER]
    return (call(own, p.talent, 0) if own else 0) | (call(rival, p.rival_talent, 1) if rival else 0)


@inline
def open_squares(s: Record, p: Position) -> int:
    """The free squares that are not closed to the mover."""
    return free(p) & ~closed_squares(s, p)


@inline
def exposed_rivals(s: Record, p: Position) -> int:
    """The rivals that the mover's power can touch: those that stand on no closed square."""
    return p.rivals & ~closed_squares(s, p)


@inner
def unbuildable(s: Record, p: Position) -> int:
    """The squares on which a talent forbids the mover's next piece."""
    limit = s.limit_tiers[p.rival_talent & NUMBER]
    return closed_squares(s, p) | (~(call(limit, p) | p.level_3) if limit else 0)


@inline
def buildable(s: Record, p: Position) -> int:
    """The squares that may take their next piece, once the mover's own builders are off them."""
    squares = supplied(p) & ~p.rivals
    return squares & ~unbuildable(s, p) if s.asks_hooks[p.talent & NUMBER] else squares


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
def step_targets(
    s: Record, p: Position, source: int, ground: int, required: int
) -> tuple[int, int]:
    """The squares of `ground` that a step from `source` may enter: without a win, and with one.

    With `required`, only required steps count. A slide and the limit on stops are still to come.
    """
    own, rival, closed = p.talent & NUMBER, p.rival_talent & NUMBER, closed_squares(s, p)
    targets = call(s.reach[own], p, source, closed) if s.reach[own] else in_reach(p, source)
    targets &= ground & ~(p.caps | closed | (higher(p, source) if p.no_climb else 0))
    if s.limit_steps[rival]:
        targets &= call(s.limit_steps[rival], p, source)
    if required:
        targets &= call(s.required_steps[rival], p, source)
    hook = s.winning_squares[own]
    winning = targets & (call(hook, p, source) if hook else summits(p, source))
    if winning and s.limit_wins[rival]:
        winning &= call(s.limit_wins[rival], p)
    return targets ^ winning, winning


@inline
def slid(s: Record, p: Position, source: int, targets: int, ground: int) -> int:
    """Where the steps from `source` to `targets` end, if the squares `ground` are free by then."""
    slide, stops = s.slide[p.rival_talent & NUMBER], 0
    if not slide:
        return targets
    while targets:
        stops |= call(slide, p, source, lowest(targets), ground & ~closed_squares(s, p))
        targets &= targets - 1
    return stops


@inner
def one_step(
    s: Record, p: Position, builder: int, sources: int, ground: int, required: int, ends: int
) -> tuple[int, int]:
    """Where one step onto `ground` from any of `sources` ends: without a win, and with one.

    `builder` is where the turn found the builder. A step wins only on the squares `ends`.
    """
    stops, wins = 0, 0
    while sources:
        source = lowest(sources)
        sources ^= source
        targets, winning = step_targets(s, p, source, ground, required)
        stops |= slid(s, p, source, targets | winning & ~ends, free(p) | builder)
        wins |= winning & ends
    return stops, wins


@inner
def walk(s: Record, p: Position, builder: int, ground: int, route: Route) -> tuple[int, int]:
    """Where a walk over `ground` can end: without a win, and with one.

    It is a breadth-first search, so a walk may come back on itself. While a step is required,
    `owing` is where the builder can be without one.
    """
    owing, sources = (builder, 0) if s.on_duty else (0, builder)
    stops, wins, seen, seen_owing, steps = 0, 0, 0, 0, 0
    while steps < route.most and sources | owing:
        reached, won = one_step(s, p, builder, sources, ground, plain(0), route.ends)
        if owing:
            paid, paid_wins = one_step(s, p, builder, owing, ground, plain(1), route.ends)
            owing = one_step(s, p, builder, owing, ground, plain(0), route.ends)[0]
            owing &= route.again & ~seen_owing
            reached, won, seen_owing = reached | paid, won | paid_wins, seen_owing | owing
        sources = reached & route.again & ~seen
        seen, steps = seen | sources, steps + 1
        if steps >= route.fewest:
            stops, wins = stops | reached, wins | won
    limit = stop_limit(s, p, builder, p.rivals) & route.ends
    return stops & limit, wins & limit


@inner
def step_after_forcing(
    s: Record, p: Position, forced: Position, builder: int, ground: int
) -> tuple[int, int]:
    """`step` in the position `forced`, which the turn has made of `p` by moving rivals."""
    targets, wins = step_targets(s, forced, builder, ground, s.on_duty)
    limit = stop_limit(s, p, builder, forced.rivals)
    return slid(s, forced, builder, targets, free(forced) | builder) & limit, wins & limit


@inline
def step(s: Record, p: Position, builder: int, ground: int) -> tuple[int, int]:
    """Where a turn's only step can end, if it enters `ground`: without a win, and with one."""
    if s.asks_hooks[p.talent & NUMBER]:
        return step_after_forcing(s, p, p, builder, ground)
    targets = in_reach(p, builder) & ground
    return targets & ~summits(p, builder), targets & summits(p, builder)
