"""Lists and counts every legal turn."""

import numpy as np

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import BOARD, lowest
from clifftop.games.spires.engine.movegen.buffers import PREFIXES, turns_start
from clifftop.games.spires.engine.movegen.generator import generate, generate_within
from clifftop.games.spires.engine.movegen.position import Position, built
from clifftop.games.spires.engine.movegen.turns import (
    CAPS,
    LAST_BUILD,
    WINS,
    after,
    after_prefix,
    with_site,
)
from clifftop.games.spires.engine.movegen.wins import is_over


@inner
def all_turns(s: Record, p: Position, ply: int) -> int:
    """Writes the turns into the room for `ply`, as far as they fit, and returns where they end."""
    first, last = generate(s, p, ply)
    end = turns_start(ply)
    for index in range(first, last):
        prefix, sites = s.prefixes[index], s.sites[index]
        if end + count_bits(sites) >= turns_start(ply + 1):
            s.truncated = 1
            break
        if prefix & WINS:
            s.turns[end], end = prefix, end + 1
        while sites:
            s.turns[end], end = with_site(prefix, LAST_BUILD, lowest(sites)), end + 1
            sites &= sites - 1
    return end


@entry
def root_turns(s: Record, p: Position) -> int:
    return all_turns(s, p, plain(0))


@entry
def play(s: Record, p: Position, turn: int) -> tuple[Position, bool]:
    """The position after `turn`, and whether that has ended the game."""
    child = after(s, p, turn)
    return child, turn & WINS != 0 or is_over(s, child, p.talent)


@inner
def _count_turns(s: Record, p: Position, start: int) -> int:
    count = 0
    for index in range(start, generate_within(s, start, plain(PREFIXES - 1), p, p.talent)):
        count += count_bits(s.sites[np.uint64(index)]) + (s.prefixes[np.uint64(index)] & WINS != 0)
    return count


@entry
def perft(s: Record, p: Position, depth: int, start: int) -> int:
    """The ways to play `depth` turns, which is at least 1. The last turn is counted in bulk.

    It uses all the room for prefixes from `start` on as a stack, and gives up if that fills.
    """
    if depth == 1:
        return _count_turns(s, p, start)
    leaves, end = 0, generate_within(s, start, plain(PREFIXES - 1), p, p.talent)
    for index in range(start, end):
        prefix, sites = s.prefixes[index], s.sites[index]
        standing = after_prefix(s, p, prefix)
        while sites and not s.truncated:
            child = built(standing, lowest(sites) & BOARD, prefix & CAPS)
            sites &= sites - 1
            if is_over(s, child, p.talent):
                continue
            leaves += _count_turns(s, child, end) if depth == 2 else perft(s, child, depth - 1, end)
    return leaves
