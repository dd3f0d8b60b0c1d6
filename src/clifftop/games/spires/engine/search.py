"""Alpha-beta search. A depth is in turns, and a value is the mover's.

`search` is never given a position whose mover can win at once: the turn before it is not listed.
Its margins are in the network's units, and were chosen by self-play. It has no null move,
which measured worse.
"""

import math
from typing import Any

import numpy as np

from clifftop.engine.native import transposition
from clifftop.engine.native.bits import plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.limits import stopped
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import PROVEN, WIN
from clifftop.games.spires.engine import correction, network, ordering, talents
from clifftop.games.spires.engine.layout import MAX_LINES, MAX_PLY, STANCES_PER_PLY, TURNS_PER_PLY
from clifftop.games.spires.engine.position import Position, after

MAX_DEPTH = 60
_SINGULAR_DEPTH = 5

_LOG = np.array([round(32 * math.log(max(n, 1))) for n in range(64)], np.int64)


@inline
def _talent_word(talent: Any, rival_talent: Any) -> int:
    if talent is None:
        return 0
    return talent << 50 | rival_talent << 56


@inline
def key_of(p: Position) -> int:
    low = scramble(p.level_1 | p.level_2 << 25 | p.banned << 50 | p.unlimited << 51)
    high = scramble(p.level_3 | p.caps << 25 | _talent_word(p.talent, p.rival_talent) | 1 << 62)
    return scramble(low ^ high ^ (p.own | p.rivals << 25))


@inline
def _margin(depth: int) -> int:
    """How far a search of `depth` may lift a turn's value."""
    return 25 + 70 * depth


@inline
def _is_excluded(s: Record, turn: int) -> bool:
    excluded = False
    for line in range(MAX_LINES):
        excluded |= s.excluded[line] == turn
    return excluded


@inline
def _reduction(depth: int, searched: int, deficit: int, history: int, favour: int) -> int:
    """Turns to take off a search: more for a late turn, and for one worth less than the best."""
    lateness = _LOG[min(depth, 63)] * _LOG[min(searched + 1, 63)] * 30 >> 6
    return max(450 + lateness + (deficit * 85 >> 4) - (history * 55 >> 8) - favour >> 10, 0)


@entry
def search(
    s: Record, p: Position, ply: int, depth: int, alpha: int, beta: int, static: int, without: int
) -> int:
    """`static` is the value of `p` before any search. The turn `without` is left out, if not 0."""
    # 1. Past the horizon, only the answers to a threat are searched.
    threatened = ordering.threatens(p)
    if (depth <= 0 and not threatened) or ply >= MAX_PLY - 1 or stopped(s):
        return static
    if ply > 0 and alpha >= WIN - ply - 1:
        return alpha

    # 2. The table may know the answer, or a good turn.
    key, principal, first_alpha = key_of(p), beta - alpha > 1, alpha
    known_turn, known_value, known_depth, bound = transposition.probe(s, key, ply)
    deep_enough = known_depth >= depth or abs(known_value) > PROVEN
    if without:
        known_turn = 0
    elif deep_enough and not principal and transposition.cuts_off(bound, known_value, alpha, beta):
        return known_value
    if ply == 0:
        known_turn = s.best_turn
    s.searched += 1

    # 3. The known turn is extended if a short search finds no other that is nearly as good.
    singular, may_extend = False, depth >= _SINGULAR_DEPTH and 0 < ply <= 2 * s.depth
    trusted = (
        bound & transposition.LOWER_BOUND and known_depth >= depth - 3 and abs(known_value) < PROVEN
    )
    if may_extend and known_turn and trusted:
        bar = known_value - 5 * depth
        singular = search(s, p, ply, depth - 1 >> 1, bar - 1, bar, static, known_turn) < bar

    # 4. Turns come in stages: the known one, then some until one looks enough, then the rest.
    cursor = last = ply * STANCES_PER_PLY
    start = taken = end = ply * TURNS_PER_PLY
    best, best_turn, searched, generated, top = ply + 2 - WIN, 0, 0, False, -WIN
    s.killers[ply + 2], unlisted = 0, known_turn or without
    while True:
        prunes = ply > 0 and (abs(alpha) < PROVEN or depth <= 1)
        if known_turn and not searched:
            turn, child = known_turn, after(p, known_turn)
            s.nodes += 1
            value = -network.evaluate(s, child) - correction.of(s, child, ply + 1)
        elif taken < end and (cursor == last or taken == start):
            turn, value = ordering.take_best(s, taken, end)
            taken += 1
        elif not generated or cursor < last:
            enough = WIN if generated or principal else beta - 30 * max(depth - 1, 0)
            if not generated:
                generated, last = True, talents.generate(s, cursor, p)
                if last == cursor:
                    return ply - WIN
                ordering.lead_with(s, cursor, last, s.killers[ply])
            margin = 0 if depth <= 1 else _margin(depth - 1)
            window = (alpha - margin if prunes else -WIN, enough)
            listed = ordering.list_turns(s, p, ply, (cursor, last), end, window, unlisted)
            cursor, end, left_out = listed
            best = max(best, left_out + margin) if left_out > -WIN else best
            continue
        else:
            break
        if ply == 0 and _is_excluded(s, turn):
            continue
        if ply == 0 and not s.best_turn:
            # There is an answer now, however soon the search is stopped.
            s.best_turn, s.best_value, s.may_stop = turn, value, 1

        # 5. A threat is extended. Other late turns are reduced, or pruned if they look hopeless.
        child = after(p, turn)
        transposition.prefetch_entry(s, key_of(child))
        threat = ordering.threatens(child)
        extends = (threat and depth > 0 and value > alpha - 400) or (singular and not searched)
        rest = depth if extends else depth - 1
        top, reduction = max(top, value), 0
        if searched and depth >= 2:
            history = plain(s.history[ordering.history_slot(p, ply, turn)])
            favour = (450 if principal else 0) + (400 if threat else 0)
            reduction = _reduction(depth, searched, top - value, history, favour)
            if prunes and not threat and best > -PROVEN:
                if searched >= 5 + (9 * depth * depth >> 4):
                    break
                hope = value + _margin(max(rest - reduction, 0))
                if hope <= alpha:
                    best = max(best, hope)
                    continue
            reduction = max(min(reduction, rest - 1), 0)
        elif depth <= 1 and not threat and prunes and (value <= alpha or value >= beta):
            best, searched = max(best, value), searched + 1
            if value <= alpha:
                continue
            best_turn = turn
            break

        # 6. After the first turn, a null window shows cheaply that a turn is no better.
        whim = scramble(s.whim + turn) & 7 if ply == 0 and s.whim and abs(alpha) < PROVEN else 0
        floor, result, none = alpha - whim, alpha + 1, plain(0)
        if searched:
            result = -search(s, child, ply + 1, rest - reduction, -floor - 1, -floor, -value, none)
            if result > floor and reduction:
                result = -search(s, child, ply + 1, rest, -floor - 1, -floor, -value, none)
        if not searched or floor < result < beta - whim:
            result = -search(s, child, ply + 1, rest, whim - beta, -floor, -value, none)
        if stopped(s):
            return best
        result += whim if abs(result) < PROVEN else 0
        best, searched = max(best, result), searched + 1
        if result > alpha:
            alpha, best_turn = result, turn
            if ply == 0:
                s.best_turn, s.best_value = turn, result
            if result >= beta:
                break

    # 7. Remember what worked, what was tried before it in vain, and how wrong the network was.
    if best >= beta and best_turn and depth > 0:
        s.killers[ply], bonus = best_turn, min(200 * depth, 2000)
        ordering.remember(s, p, ply, best_turn, bonus)
        for index in range(start, taken - 1):
            ordering.remember(s, p, ply, s.turns[index], -bonus)
    if without:
        return best
    bound = transposition.bound_of(best, first_alpha, beta)
    is_quiet = ply > 0 and depth > 0 and not threatened and abs(best) < PROVEN
    if is_quiet and bound & (
        transposition.LOWER_BOUND if best > static else transposition.UPPER_BOUND
    ):
        correction.learn(s, p, ply, best - static, depth)
    transposition.store(s, key, ply, best_turn or known_turn, best, depth, bound)
    return best


@entry
def deepen(s: Record, p: Position, first_depth: int, last_depth: int) -> None:
    """Searches ever deeper until it is stopped. `best_turn` stays 0 if every turn loses at once."""
    s.best_turn = s.best_value = s.depth = s.may_stop = 0
    static = value = network.evaluate(s, p)
    for depth in range(first_depth, last_depth + 1):
        width = 40 if depth >= 4 and abs(value) < PROVEN else 2 * WIN
        alpha, beta = max(value - width, -WIN), min(value + width, WIN)
        while True:
            value = search(s, p, plain(0), depth, alpha, beta, static, plain(0))
            if stopped(s):
                return
            if alpha < value < beta or value == -WIN:
                break
            width *= 2
            if value <= alpha:
                alpha = max(value - width, -WIN)
            else:
                beta = min(value + width, WIN)
        s.best_value, s.depth = value, depth
        if abs(value) > PROVEN and depth >= WIN - abs(value):
            return


@entry
def known_turn(s: Record, p: Position) -> int:
    return transposition.probe(s, key_of(p), plain(0))[0]
