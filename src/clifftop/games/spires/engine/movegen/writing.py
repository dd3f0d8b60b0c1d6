"""Writes prefixes into the record. Each function starts at index `at`, and returns the next one.

None writes past `s.last_prefix`: once the room is full, further prefixes are dropped.
"""

import numpy as np

from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import (
    Route,
    buildable,
    step,
    step_after_forcing,
    walk,
)
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.position import NUMBER, Position, free, with_rivals
from clifftop.games.spires.engine.movegen.turns import RIVALS, WINS


@inline
def put(s: Record, at: int, prefix: int, sites: int) -> int:
    """One prefix, unless it has no sites."""
    s.prefixes[np.uint64(at)], s.sites[np.uint64(at)] = prefix, sites
    return at + (sites != 0 and at < s.last_prefix)


@inline
def put_step(s: Record, at: int, prefix: int, sites: int) -> int:
    """One prefix, even with no sites: it may win, or a `builds` hook may find it some."""
    s.prefixes[np.uint64(at)], s.sites[np.uint64(at)] = prefix, sites
    return at + (at < s.last_prefix)


@inline
def worth_trying(s: Record, squares: int, likely: int) -> int:
    """`squares`, or only the `likely` ones while the search asks for a frugal list of turns."""
    if s.frugal and squares & ~likely:
        s.is_partial = 1
        return squares & likely
    return squares


@inline
def put_stops(s: Record, at: int, p: Position, builder: int, stops: int, wins: int) -> int:
    """The prefixes in which `builder` ends on one of `stops` and builds, or on one of `wins`."""
    idle = p.own ^ builder
    others, room = idle | p.rivals << RIVALS, buildable(s, p) & ~idle
    while wins:
        at = put_step(s, at, others | lowest(wins) | WINS, plain(0))
        wins &= wins - 1
    while stops:
        stop = lowest(stops)
        stops ^= stop
        at = put_step(s, at, others | stop, around(stop) & room & ~stop)
    return at


@inline
def put_single_steps(s: Record, at: int, p: Position) -> int:
    """The ordinary turns."""
    builders = p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        stops, wins = step(s, p, builder, free(p))
        at = put_stops(s, at, p, builder, stops, wins)
    return at


@inline
def put_forcing_step(
    s: Record, at: int, p: Position, builder: int, rivals: int, ground: int
) -> int:
    """The steps of `builder` onto `ground`, in a turn that forces the rivals to `rivals`."""
    forced = with_rivals(p, rivals)
    stops, wins = step(s, forced, builder, ground)
    if s.limit_stops[p.rival_talent & NUMBER]:
        stops, wins = step_after_forcing(s, p, forced, builder, ground)
    return put_stops(s, at, forced, builder, stops, wins) if stops | wins else at


@inner
def put_walks(s: Record, at: int, p: Position, route: Route, returns: int) -> int:
    """The turns in which one builder walks. With `returns`, it may step back onto its start."""
    builders, stayed, won_in_place = p.own, 0, 0
    while builders:
        builder = lowest(builders)
        builders ^= builder
        stops, wins = walk(s, p, builder, free(p) | (builder if returns else 0), route)
        at = put_stops(s, at, p, builder, stops & ~builder, wins & ~builder)
        stayed, won_in_place = stayed | stops & builder, won_in_place | wins & builder
    # Whichever builder ends where it began, the prefix is the same.
    unmoved = p.own | p.rivals << RIVALS
    if won_in_place:
        at = put_step(s, at, unmoved | WINS, plain(0))
    if stayed:
        at = put_step(s, at, unmoved, around(stayed) & buildable(s, p) & ~p.own)
    return at
