"""Normal's search, which ends with its own turn."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import PROVEN, WIN
from clifftop.games.rise.engine import board, movegen, ranking, wins
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY
from clifftop.games.rise.engine.normal import evaluation, weights
from clifftop.games.rise.engine.position import EDGES, Position
from clifftop.games.rise.rules.ruleset import ACTIONS

_DEAREST = 1 << 20


@inner
def _spare_workers(s: Record, p: Position) -> int:
    """All of a small force, or else the few that are in no tower's ring and easily put back."""
    if count_bits(p.own) <= weights.ALL_PAIRS:
        return p.own
    needed = board.around(s, p.own_towers & ~p.finished)
    exposed, spare = board.around(s, p.rivals), 0
    for _ in range(weights.SPARE_WORKERS):
        left, best, cheapest = p.own & ~spare, 0, _DEAREST
        while left:
            tile = lowest_bit(left)
            left &= left - 1
            friends = count_bits(s.rings[tile] & p.own)
            cost = weights.COST_RINGED if friends == EDGES else friends or weights.COST_ALONE
            cost += weights.COST_BESIDE_TOWER * (needed >> tile & 1)
            cost += weights.COST_BESIDE_RIVAL * (exposed >> tile & 1)
            if cost < cheapest:
                best, cheapest = 1 << tile, cost
        spare |= best
    return spare


@inner
def _score_actions(s: Record, p: Position, ply: int) -> int:
    first = ply * ACTIONS_PER_PLY
    end = movegen.generate(s, first, p, _spare_workers(s, p))
    for index in range(first, end):
        action = s.actions[index]
        child = board.make(s, p, action)
        value = wins.known_value(s, child, ply + 1)
        if value == wins.UNDECIDED:
            value = evaluation.evaluate(s, child)
        board.unmake(s, p, action)
        ranking.put(s, index, action, value if child.turn == p.turn else -value)
    return end


@entry
def best_action(s: Record, p: Position) -> int:
    end, best, chosen = _score_actions(s, p, plain(0)), -WIN, 0
    for index in range(end):
        if index >= weights.ACTIONS_TRIED and best > -PROVEN:
            break
        action, value = ranking.pick_next(s, index, end, plain(0))
        if p.actions_left == 1 or value >= WIN - ACTIONS:
            return action
        child = board.make(s, p, action)
        if abs(value) < PROVEN and not board.is_over(s, child):
            last = _score_actions(s, child, plain(1))
            value = ranking.pick_next(s, plain(ACTIONS_PER_PLY), last, plain(0))[1]
        board.unmake(s, p, action)
        if value > best:
            best, chosen = value, action
    return chosen
