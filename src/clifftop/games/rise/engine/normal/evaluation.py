"""Normal's evaluation, by rules of thumb: what a position is worth to its mover."""

from clifftop.engine.native.bits import count_bits, lowest_bit, scramble
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.rise.engine import board
from clifftop.games.rise.engine.normal import weights
from clifftop.games.rise.engine.position import EDGES, NO_TILE, Position, opposite, vacant_tiles

_MANY_WORKERS = len(weights.FEW_WORKERS_PENALTY) - 1


@inner
def _material_and_mobility(workers: int, unjumped: int, own_room: int) -> int:
    count = count_bits(workers)
    material = weights.WORKER * count + weights.UNJUMPED_WORKER * unjumped
    material -= weights.FEW_WORKERS_PENALTY[min(count, _MANY_WORKERS)]
    room = min(count_bits(own_room), unjumped - count)
    bonus = weights.FIRST_ROOM_BONUS * min(room, weights.FIRST_ROOM_TILES)
    return material + weights.ROOM * room + bonus


@inline
def _towers(s: Record, p: Position, own: int, rivals: int, towers: int) -> int:
    value = weights.ONE_TOWER_TO_GO * (count_bits(towers & p.finished) == s.towers - 1)
    while towers:
        tile = lowest_bit(towers)
        towers &= towers - 1
        is_finished, ring = p.finished >> tile & 1, s.rings[tile]
        value += weights.TOWER[1 + (p.nearly_finished >> tile & 1) + is_finished]
        if not is_finished:
            workers = count_bits(ring & own) - weights.RIVAL_IN_TOWER_RING * count_bits(
                ring & rivals
            )
            value += weights.RING[max(workers, 0)]
    return value


@inline
def _new_rings(s: Record, p: Position, own: int, rivals: int) -> int:
    """The two best rings that could become towers."""
    built_on = p.own_towers | p.rival_towers
    centres = board.around(s, own) & ~(rivals | built_on)
    best = second = 0
    while centres:
        ring = s.rings[lowest_bit(centres)]
        centres &= centres - 1
        if not ring & built_on and (p.tiles < s.most_tiles or count_bits(ring) == EDGES):
            workers = count_bits(ring & own) - weights.RIVAL_IN_NEW_RING * count_bits(ring & rivals)
            value = weights.RING[max(workers, 0)]
            best, second = max(best, value), max(second, min(best, value))
    return best + second // weights.SECOND_RING_DIVISOR


@inner
def _building(s: Record, p: Position, own: int, rivals: int, towers: int) -> int:
    value = _towers(s, p, own, rivals, towers)
    return value if count_bits(towers) == s.towers else value + _new_rings(s, p, own, rivals)


@inner
def _jump_threats(s: Record, p: Position, own: int, rivals: int, reach: int) -> tuple[int, int]:
    """How many rivals can be jumped at once, and how many after one more action."""
    vacant, at_once, prepared = vacant_tiles(p), 0, 0
    victims = rivals & (board.around(s, own | reach & vacant))
    while victims:
        victim = lowest_bit(victims)
        victims &= victims - 1
        now = later = False
        for edge in range(EDGES):
            start, landing = s.beside[victim, edge], s.beside[victim, opposite(edge)]
            if own >> start & 1:
                now |= vacant >> landing & 1 == 1
                later |= landing == NO_TILE and p.tiles < s.most_tiles
            else:
                later |= (reach & vacant) >> start & vacant >> landing & 1 == 1
        at_once, prepared = at_once + now, prepared + (later and not now)
    return at_once, prepared


@inline
def _threats(s: Record, p: Position, reach: int, rival_reach: int) -> int:
    at_once, prepared = _jump_threats(s, p, p.own, p.rivals, reach)
    value = weights.JUMP_THREAT * min(at_once, p.actions_left)
    if prepared and not at_once and p.actions_left > 1:
        value += weights.PREPARED_JUMP_THREAT
    at_once, prepared = _jump_threats(s, p, p.rivals, p.own, rival_reach)
    return (
        value - weights.RIVAL_JUMP_THREAT * at_once - weights.RIVAL_PREPARED_JUMP_THREAT * prepared
    )


@inner
def evaluate(s: Record, p: Position) -> int:
    vacant = vacant_tiles(p)
    reach, rival_reach = board.around(s, p.own), board.around(s, p.rivals)
    value = _material_and_mobility(p.own, p.own_unjumped, vacant & reach & ~rival_reach)
    value -= _material_and_mobility(p.rivals, p.rival_unjumped, vacant & rival_reach & ~reach)
    value += weights.CONTESTED_ROOM * min(count_bits(vacant & reach & rival_reach), p.actions_left)
    value += weights.TEMPO * (p.actions_left - 1)
    value += _building(s, p, p.own, p.rivals, p.own_towers)
    value -= _building(s, p, p.rivals, p.own, p.rival_towers)
    value += _threats(s, p, reach, rival_reach)
    return value + (scramble(p.key + s.noise_seed) & weights.NOISE) - weights.NOISE // 2
