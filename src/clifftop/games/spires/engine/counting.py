"""Counts and lists turns, to hold the generator to the rules."""

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import talents
from clifftop.games.spires.engine.layout import STANCES_PER_PLY, TURNS_PER_PLY
from clifftop.games.spires.engine.position import (
    LAST_BUILD,
    WINS,
    Position,
    after,
    lowest,
    with_site,
)


@inner
def all_turns(s: Record, p: Position, ply: int) -> int:
    """Writes every legal turn into this ply's part of `turns`, and returns where they end."""
    first, end = ply * STANCES_PER_PLY, ply * TURNS_PER_PLY
    for index in range(first, talents.generate(s, first, p)):
        stance, sites = s.stances[index], s.sites[index]
        if stance & WINS:
            s.turns[end], end = stance, end + 1
        while sites:
            s.turns[end], end = with_site(stance, LAST_BUILD, lowest(sites)), end + 1
            sites &= sites - 1
    return end


@entry
def root_turns(s: Record, p: Position) -> int:
    return all_turns(s, p, plain(0))


@inner
def _count_turns(s: Record, p: Position) -> int:
    count = 0
    for index in range(talents.generate(s, plain(0), p)):
        count += count_bits(s.sites[index]) + (s.stances[index] & WINS != 0)
    return count


@entry
def perft(s: Record, p: Position, depth: int) -> int:
    """The ways to play `depth` turns, which is at least 1. The last turn is counted in bulk."""
    if depth == 1:
        return _count_turns(s, p)
    leaves = 0
    for index in range(depth * TURNS_PER_PLY, all_turns(s, p, depth)):
        if not s.turns[index] & WINS:
            child = after(p, s.turns[index])
            leaves += _count_turns(s, child) if depth == 2 else perft(s, child, depth - 1)
    return leaves
