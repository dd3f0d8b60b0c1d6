"""Lists a position's turns in stages, each with its value, and hands them out best first.

A turn that lets the rival win at once is never listed, so under a threat only blocks are. The rest
are ranked by the network's value of where they lead, by threats, and by what worked elsewhere.
"""

import numpy as np

from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.spires.engine import correction, network, talents
from clifftop.games.spires.engine.layout import HISTORY_SIDE
from clifftop.games.spires.engine.position import (
    BOARD,
    CAPS,
    LAST_BUILD,
    STANCE,
    Position,
    after_stance,
    built,
    height,
    passed,
)

_THREAT_HOPE = 300  # how much more than its value a threat may turn out to be worth
_BONUS = 100  # to the rank of a threat, and of the turn that last cut off at this ply
_NO_SQUARE = 1 << 25


@inline
def threatens(child: Position) -> bool:
    """Whether the side that has just moved would win with another turn."""
    return talents.can_win(passed(child))


@inline
def history_slot(p: Position, ply: int, turn: int) -> np.uint64:
    source = lowest_bit(p.own & ~turn | _NO_SQUARE)
    target = lowest_bit(turn & BOARD & ~p.own | _NO_SQUARE)
    return np.uint64(
        (ply & 1) * HISTORY_SIDE + (source * 26 + target) * 26 + (turn >> LAST_BUILD & 31)
    )


@inline
def remember(s: Record, p: Position, ply: int, turn: int, bonus: int) -> None:
    slot = history_slot(p, ply, turn)
    s.history[slot] = correction.nudged(s.history[slot], bonus)


@inline
def lead_with(s: Record, first: int, last: int, turn: int) -> None:
    """Brings the stance of `turn` to the front, if it is among these."""
    for index in range(first + 1, last):
        if (s.stances[index] ^ turn & STANCE) & BOARD == 0:
            s.stances[index], s.stances[first] = s.stances[first], s.stances[index]
            s.sites[index], s.sites[first] = s.sites[first], s.sites[index]
            return


@inner
def list_turns(
    s: Record,
    p: Position,
    ply: int,
    stances: tuple[int, int],
    end: int,
    window: tuple[int, int],
    tried: int,
) -> tuple[int, int, int]:
    """Lists the turns of a range of stances, from index `end`, but for `tried`.

    A turn that makes no threat and is worth no more than the window's floor is left out. One that
    reaches its top ends the stage, as it will probably cut off. Returns the next stance, the new
    end, and the best value left out.
    """
    (cursor, last), (floor, enough) = stances, window
    left_out, top, killer, nodes = -WIN, -WIN, s.killers[ply], 0
    while cursor < last:
        stance, sites = s.stances[np.uint64(cursor)], s.sites[np.uint64(cursor)]
        cursor += 1
        standing, focused = after_stance(p, stance), False
        history, shift = history_slot(p, ply, stance), correction.of(s, standing, ply + 1)
        while sites:
            square = lowest_bit(sites)
            sites &= sites - 1
            child, turn = (
                built(standing, 1 << square, stance & CAPS),
                stance | square + 1 << LAST_BUILD,
            )
            if turn == tried or talents.can_win(child):
                continue
            threat, nodes = threatens(child), nodes + 1
            if stance & CAPS:
                value = -shift - network.evaluate(s, child)
            else:
                if not focused:
                    network.focus(s, standing)
                    focused = True
                value = -shift - network.value_with(s, 32 * height(standing, square) + square)
            # Written whether it is kept or not: a branch here would wait for the network.
            hope, at = value + (_THREAT_HOPE if threat else 0), np.uint64(end)
            rank = value + (s.history[history + np.uint64(square + 1)] * 100 >> 12)
            rank += (_BONUS if threat else 0) + (_BONUS if turn == killer else 0)
            s.turns[at], s.values[at], s.ranks[at] = turn, value, rank
            end += hope > floor
            left_out = max(left_out, hope if hope <= floor else -WIN)
            top = max(top, value)
        if top >= enough:
            break
    s.nodes += nodes
    return cursor, end, left_out


@inline
def take_best(s: Record, first: int, end: int) -> tuple[int, int]:
    """Swaps the best of these turns to `first`, and returns it with its value."""
    top = -1 << 62
    for index in range(first, end):
        top = max(top, s.ranks[np.uint64(index)] << 32 | index)
    front, best = np.uint64(first), np.uint64(top & 0xFFFFFFFF)
    turn, value = s.turns[best], s.values[best]
    s.turns[best], s.values[best], s.ranks[best] = s.turns[front], s.values[front], s.ranks[front]
    s.turns[front] = turn
    return turn, value + plain(0)
