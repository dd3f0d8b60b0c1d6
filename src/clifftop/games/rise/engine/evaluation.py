"""What a position is worth to its mover. A worker on the board is worth 100."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain, scramble
from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.games.rise.engine import actions, board
from clifftop.games.rise.engine.layout import (
    ACTIONS_PER_PLY,
    JUMP,
    MAX_PLY,
    NO_TILE,
    STRIKE,
    Position,
)

_ACTION = 50  # laying a tile and placing on it gains a worker in two
_SCARCITY = (200, 200, 110, 50, 20, 0)  # by workers on the board
_RING = (0, 0, 3, 10, 26, 55, 90)  # by workers round a possible centre
_LAYERS = (0, 110, 220, 420)
_ONE_TO_GO = 200  # for having finished all towers but one
_SCRATCH = MAX_PLY * ACTIONS_PER_PLY


@inner
def _wins_in_one(s: Record, p: Position) -> bool:
    if count_bits(p.rivals) != 1:
        return False
    if count_bits(p.own) >= s.fewest_to_sacrifice:
        return True
    workers = p.own
    while workers:
        if actions.landings(s, lowest_bit(workers), p.rivals) & board.empty(p):
            return True
        workers &= workers - 1
    return False


@inner
def actions_to_win(s: Record, p: Position) -> int:
    """How many of this turn's actions remove the rival's last worker; 0 if they cannot."""
    rivals = count_bits(p.rivals)
    if rivals == 0 or rivals > p.actions_left:
        return 0
    if _wins_in_one(s, p):
        return 1
    if p.actions_left == 1:
        return 0
    for index in range(_SCRATCH, actions.generate(s, plain(_SCRATCH), p, plain(4))):
        action = s.actions[index]
        if rivals == 1 or action & 7 == JUMP or action & 7 == STRIKE:
            wins = _wins_in_one(s, board.play(s, p, action))
            board.take_back(s, p, action)
            if wins:
                return 2
    return 0


@inner
def _building(s: Record, p: Position, own: int, rivals: int, towers: int) -> int:
    """Towers, and the best rings that could become towers."""
    value, left = _ONE_TO_GO * (count_bits(towers & p.layer_3) == s.towers - 1), towers
    while left:
        tile = lowest_bit(left)
        left &= left - 1
        layers = 1 + (p.layer_2 >> tile & 1) + (p.layer_3 >> tile & 1)
        value += _LAYERS[layers]
        if layers < 3:
            value += _RING[
                max(count_bits(s.rings[tile] & own) - count_bits(s.rings[tile] & rivals), 0)
            ]
    if count_bits(towers) == s.towers:
        return value
    built_on = p.own_towers | p.rival_towers
    centres = board.around(s, own) & ~(rivals | built_on)
    best = second = 0
    while centres:
        tile = lowest_bit(centres)
        centres &= centres - 1
        ring = s.rings[tile]
        if not ring & built_on and (p.tiles < s.most_tiles or count_bits(ring) == 6):
            promise = _RING[max(count_bits(ring & own) - 2 * count_bits(ring & rivals), 0)]
            best, second = max(best, promise), max(second, min(best, promise))
    return value + best + second // 2


@inner
def _jumps(s: Record, p: Position, own: int, rivals: int, reach: int) -> tuple[int, int]:
    """How many rivals can be jumped at once, and how many after one more action."""
    vacant, at_once, prepared = board.empty(p), 0, 0
    victims = rivals & (board.around(s, own | reach & vacant))
    while victims:
        victim = lowest_bit(victims)
        victims &= victims - 1
        now = later = False
        for edge in range(6):
            start, landing = s.beside[victim, edge], s.beside[victim, (edge + 3) % 6]
            if own >> start & 1:
                now |= vacant >> landing & 1 == 1
                later |= landing == NO_TILE and p.tiles < s.most_tiles
            else:
                later |= (reach & vacant) >> start & vacant >> landing & 1 == 1
        at_once, prepared = at_once + now, prepared + (later and not now)
    return at_once, prepared


@inner
def _force(workers: int, unjumped: int, room: int) -> int:
    count = count_bits(workers)
    room = min(count_bits(room), unjumped - count)
    return 100 * count - _SCARCITY[min(count, 5)] + 22 * unjumped + 28 * min(room, 4) + 12 * room


@inner
def evaluate(s: Record, p: Position) -> int:
    vacant = board.empty(p)
    reach, rival_reach = board.around(s, p.own), board.around(s, p.rivals)
    value = _force(p.own, p.own_force, vacant & reach & ~rival_reach)
    value -= _force(p.rivals, p.rival_force, vacant & rival_reach & ~reach)
    value += _building(s, p, p.own, p.rivals, p.own_towers)
    value -= _building(s, p, p.rivals, p.own, p.rival_towers)
    # The mover has first call on the cells that both can reach.
    value += _ACTION * (p.actions_left - 1) + 40 * min(
        count_bits(vacant & reach & rival_reach), p.actions_left
    )
    at_once, prepared = _jumps(s, p, p.own, p.rivals, reach)
    value += 55 * min(at_once, p.actions_left)
    value += 30 if prepared and not at_once and p.actions_left > 1 else 0
    at_once, prepared = _jumps(s, p, p.rivals, p.own, rival_reach)
    value -= 14 * at_once + 5 * prepared
    return value + (scramble(p.key + s.whim) & s.blur) - s.blur // 2
