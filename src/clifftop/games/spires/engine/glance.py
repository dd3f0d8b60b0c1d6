"""A plain search of a few turns with a simple evaluation: no network, pruning or extension.

The levels between Easy and Hard use it, so that their strength stays put when Hard's grows.
"""

from clifftop.engine.native.bits import count_bits, plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.spires.engine import talents
from clifftop.games.spires.engine.counting import all_turns
from clifftop.games.spires.engine.layout import TURNS_PER_PLY
from clifftop.games.spires.engine.position import (
    Position,
    after,
    around,
    free,
    in_reach,
    lowest,
    passed,
)

_INNER_SQUARES = 0b00000_01110_01110_01110_00000
_MIDDLE = 1 << 12


@inline
def _prospects(p: Position) -> int:
    """How high and central the mover's builders stand, and how high they could step."""
    value = 100 * count_bits(p.own & p.level_1) + 160 * count_bits(p.own & p.level_2)
    value += 14 * count_bits(p.own & _INNER_SQUARES) + 8 * count_bits(p.own & _MIDDLE)
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        steps = in_reach(p, builder) & free(p)
        value += 2 * count_bits(steps) + 10 * count_bits(steps & p.level_1)
        value += 30 * count_bits(steps & p.level_2) + 100 * count_bits(steps & p.level_3)
    return value + 6 * count_bits(around(p.own) & p.rivals)


@entry
def glance(s: Record, p: Position, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The mover's value. At the root, which has no win at once, it sets `best_turn`."""
    s.nodes += 1
    if depth == 0:
        return _prospects(p) - _prospects(passed(p))
    if talents.can_win(p):
        return WIN - ply - 1
    best, first, end = ply - WIN, ply * TURNS_PER_PLY, all_turns(s, p, ply)
    # The turn that last cut off at this ply goes first. At the root, it is the last best.
    for index in range(first, end):
        if s.turns[index] == s.killers[ply]:
            s.turns[index], s.turns[first] = s.turns[first], s.turns[index]
    for index in range(first, end):
        turn = s.turns[index]
        whim = scramble(s.whim + turn) & 15 if ply == 0 else plain(0)
        value = whim - glance(s, after(p, turn), ply + 1, depth - 1, whim - beta, whim - alpha)
        if value > best:
            best = value
            if value > alpha:
                alpha, s.killers[ply] = value, turn
            if ply == 0:
                s.best_turn = turn
        if alpha >= beta or (ply == 0 and s.nodes >= s.node_limit):
            break
    return best
