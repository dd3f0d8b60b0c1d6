"""Plain alpha-beta to a fixed depth, with a simple evaluation: no network, pruning or extension.

The levels between Easy and Hard use it, so that their strength stays put when Hard's grows. For
the same reason its weights are not in `tuning`.
"""

from clifftop.engine.native.bits import count_bits, plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.spires.engine.movegen.bitboards import INSIDE, around, lowest
from clifftop.games.spires.engine.movegen.buffers import turns_start
from clifftop.games.spires.engine.movegen.listing import all_turns
from clifftop.games.spires.engine.movegen.position import Position, free, in_reach, passed
from clifftop.games.spires.engine.movegen.turns import after
from clifftop.games.spires.engine.movegen.wins import can_win

_MIDDLE = 1 << 12

# For a builder. Each weight adds to the ones before it in its line.
_ON_LEVEL_1, _ON_LEVEL_2 = 100, 160
_INSIDE, _IN_THE_MIDDLE = 14, 8
_STEP, _STEP_TO_LEVEL_1, _STEP_TO_LEVEL_2, _STEP_TO_LEVEL_3 = 2, 10, 30, 100
_RIVAL_BESIDE = 6

_ROOT_NOISE = 15  # the most that is added to a turn at the root


@inline
def _prospects(p: Position) -> int:
    """How high and central the mover's builders stand, and how high they could step."""
    value, builders = _RIVAL_BESIDE * count_bits(around(p.own) & p.rivals), p.own
    value += _ON_LEVEL_1 * count_bits(p.own & p.level_1)
    value += _ON_LEVEL_2 * count_bits(p.own & p.level_2)
    value += _INSIDE * count_bits(p.own & INSIDE) + _IN_THE_MIDDLE * count_bits(p.own & _MIDDLE)
    while builders:
        steps = in_reach(p, lowest(builders)) & free(p)
        builders &= builders - 1
        value += _STEP * count_bits(steps) + _STEP_TO_LEVEL_1 * count_bits(steps & p.level_1)
        value += _STEP_TO_LEVEL_2 * count_bits(steps & p.level_2)
        value += _STEP_TO_LEVEL_3 * count_bits(steps & p.level_3)
    return value


@entry
def search(s: Record, p: Position, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The mover's value. At the root, which has no win at once, it sets `best_turn`."""
    s.nodes += 1
    if depth == 0:
        return _prospects(p) - _prospects(passed(p))
    if can_win(s, p):
        return WIN - ply - 1
    best, first, end = ply - WIN, turns_start(ply), all_turns(s, p, ply)
    # The killer goes first. At the root, it is the best turn of the last depth.
    for index in range(first, end):
        if s.turns[index] == s.killers[ply]:
            s.turns[index], s.turns[first] = s.turns[first], s.turns[index]
    for index in range(first, end):
        turn = s.turns[index]
        noise = scramble(s.noise_seed + turn) & _ROOT_NOISE if ply == 0 else plain(0)
        child = after(s, p, turn)
        value = noise - search(s, child, ply + 1, depth - 1, noise - beta, noise - alpha)
        if value > best:
            best = value
            if value > alpha:
                alpha, s.killers[ply] = value, turn
            if ply == 0:
                s.best_turn = turn
        if alpha >= beta or (ply == 0 and s.nodes >= s.node_limit):
            break
    return best
