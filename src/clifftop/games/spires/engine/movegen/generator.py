"""Generates a position's turns as prefixes: first the steps, and then what is built after them."""

from typing import Any

import numpy as np

from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.pointers import call, callback
from clifftop.games.spires.engine.movegen.bitboards import around, lowest
from clifftop.games.spires.engine.movegen.buffers import PREFIXES_PER_PLY
from clifftop.games.spires.engine.movegen.position import (
    NUMBER,
    Position,
    free,
    in_reach,
    summits,
    supplied,
    with_state,
)
from clifftop.games.spires.engine.movegen.turns import RIVALS, WINS
from clifftop.games.spires.engine.movegen.writing import put_single_steps


@inline
def generate_base(s: Record, at: int, p: Position) -> int:
    """The base game's turns. Its two builders make 16 prefixes at most, so there is always room."""
    builders, room = p.own, supplied(p) & ~p.rivals
    while builders:
        builder = lowest(builders)
        builders ^= builder
        targets, winning = in_reach(p, builder) & free(p), summits(p, builder)
        while targets:
            target = lowest(targets)
            targets ^= target
            own = p.own ^ builder | target
            wins = WINS if target & winning else 0
            sites = 0 if wins else around(target) & room & ~own
            s.prefixes[np.uint64(at)] = own | p.rivals << RIVALS | wins
            s.sites[np.uint64(at)] = sites
            at += sites | wins != 0
    return at


@inner
def _without_dead_ends(s: Record, start: int, end: int) -> int:
    """Drops each step that leaves no build. That is rare, so it looks before it moves anything."""
    fewest, kept = 1, start
    for index in range(start, end):
        fewest = min(fewest, s.sites[np.uint64(index)] | s.prefixes[np.uint64(index)] & WINS)
    if fewest:
        return end
    for index in range(start, end):
        prefix, sites = s.prefixes[np.uint64(index)], s.sites[np.uint64(index)]
        s.prefixes[np.uint64(kept)], s.sites[np.uint64(kept)] = prefix, sites
        kept += sites | prefix & WINS != 0
    return kept


@inline
def _steps_and_builds(s: Record, start: int, p: Position, builds: int) -> int:
    steps = s.steps[p.talent & NUMBER]
    end = call(steps, s, start, p) if steps else put_single_steps(s, start, p)
    if builds:
        end = call(builds, s, start, end, p)
    if end == s.last_prefix:
        s.truncated = 1
    return end


@inner
def _under_duty(s: Record, start: int, p: Position) -> int:
    """The turns with a required step, or all if there are none.

    A power that works once a game does not create the duty, but must obey it.
    """
    number = p.talent & NUMBER
    spent = with_state(p, plain(1)) if s.once_a_game[number] else p
    s.on_duty = 1
    end = _steps_and_builds(s, start, spent, s.builds[number])
    s.on_duty = _without_dead_ends(s, start, end) > start
    end = _steps_and_builds(s, start, p, s.builds[number])
    s.on_duty = 0
    return end


@callback
def generate_with_talents(s: Record, start: int, last: int, p: Position, steps_only: int) -> int:
    """`steps_only` saves the work of a `builds` hook, when only the winning steps matter."""
    s.last_prefix = last
    if s.required_steps[p.rival_talent & NUMBER]:
        return _under_duty(s, start, p)
    return _steps_and_builds(s, start, p, 0 if steps_only else s.builds[p.talent & NUMBER])


@inline
def generate_within(s: Record, start: int, last: int, p: Position, talent: Any) -> int:
    """Writes prefixes from index `start`, and returns where they end. `talent` is `p.talent`.

    If they reach index `last`, the rest are left out and `s.truncated` is set. With talents, a
    prefix may have no sites and no win, and so no turns.
    """
    if talent is None:
        return generate_base(s, start, p)
    return call(s.generate_with_talents, s, start, last, p, 0)


@inner
def generate(s: Record, p: Position, ply: int) -> tuple[int, int]:
    """Writes prefixes into the room for `ply`, each with a turn. Returns their start and end."""
    start = ply * PREFIXES_PER_PLY
    end = generate_within(s, start, start + PREFIXES_PER_PLY - 1, p, p.talent)
    return start, end if p.talent is None else _without_dead_ends(s, start, end)
