"""Normal's policy, by which rivals play in a rollout: a greedy choice by heuristic scores.

Their values are in `tuning`. It reads only what the decider may know, and knows a card only by its
effect.
"""

from typing import Any

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, pieces, tuning
from clifftop.games.empire.engine.codes import ADJACENT, INSTANT, NOWHERE, amount_of, deed_of
from clifftop.games.empire.engine.moves import list_moves
from clifftop.games.empire.rules.effects import TOP_LEVEL
from clifftop.games.empire.rules.position import TOWERS_TO_WIN

_KEEP = tuple(tuning.KEEP.get(deed, 0) for deed in codes.DEEDS)


@inner
def _new_tower(g: Record, space: int) -> int:
    rivals = pieces.towers(g) & ~g.owned[g.active]
    return (
        tuning.LAND[pieces.colour_of(g, space)]
        + tuning.ON_A_BOOST * (g.boosts >> space & 1)
        + tuning.PER_VACANT_NEIGHBOUR * count_bits(g.adjacent[space] & pieces.vacant(g))
        + tuning.PER_RIVAL_NEIGHBOUR * count_bits(g.adjacent[space] & rivals)
    )


@inner
def _raised(g: Record, space: int, levels: int) -> int:
    gap, land = TOP_LEVEL - pieces.level_of(g, space), tuning.LAND[pieces.colour_of(g, space)]
    if gap <= levels and pieces.tall(g, g.active) == TOWERS_TO_WIN - 1:
        return tuning.RAISE_TO_THE_CROWN
    if gap == levels:
        return land + tuning.RAISE_TO_THE_TOP
    return land + (tuning.RAISE_PART_OF_THE_WAY if gap > levels else tuning.RAISE_WITH_WASTE)


@inner
def _harm(g: Record, effect: int, space: int) -> int:
    """What the tower's owner loses."""
    owner, level = pieces.owner_of(g, space), pieces.level_of(g, space)
    harm = tuning.TALL_TOWER_LOST * (level == TOP_LEVEL)
    harm += tuning.PER_TALL_SQUARED * pieces.tall(g, owner) ** 2
    if deed_of(effect) == codes.LOWER and level > amount_of(effect):
        return harm + tuning.PER_LEVEL_LOWERED * amount_of(effect)
    is_final = count_bits(g.owned[owner]) == 1
    if is_final and g.difficulty == codes.HARDCORE:
        harm += tuning.PUT_OUT
    elif is_final and g.difficulty == codes.STANDARD:
        harm += tuning.PER_CARD_LOST_WITH_FINAL_TOWER * g.sizes[owner]
    return harm + tuning.PER_LEVEL_DESTROYED * level


@inner
def _site(g: Record, site: int) -> int:
    cell, rotation = codes.unpack_site(site)
    own, tile = g.owned[g.active], codes.pack_tile(g.revealed, rotation, plain(0))
    rivals = pieces.towers(g) & ~own
    beside_own = beside_rival = 0  # masks of the new tile's spaces
    for edge in range(6):
        neighbour = pieces.tile_at(g, cell + STEPS[edge] & CELLS - 1)
        if neighbour:
            other, part = codes.space_at(neighbour, (edge + 3) % 6), codes.space_at(tile, edge)
            beside_own |= (own >> other & 1) << part
            beside_rival |= (rivals >> other & 1) << part
    boost = g.revealed & 1  # on the first space, so it is a mask too
    return (
        tuning.PER_SPACE_BESIDE_OWN * count_bits(beside_own)
        + tuning.PER_SPACE_BESIDE_RIVAL * count_bits(beside_rival)
        + tuning.BOOST_BESIDE_OWN * (beside_own & boost)
        + tuning.BOOST_BESIDE_RIVAL * (beside_rival & boost)
    )


@inner
def _worth_keeping(g: Record, card: int) -> int:
    effect = plain(g.effects[card])
    anywhere = deed_of(effect) == codes.START and not effect & ADJACENT
    return _KEEP[deed_of(effect)] * amount_of(effect) + tuning.KEEP_START_ANYWHERE * anywhere


@inner
def _card(g: Record, effect: int, target: int) -> int:
    deed = deed_of(effect)
    if deed == codes.REVEAL:
        has_room = pieces.room(g, g.active) > 0
        return tuning.PLAY_DISCOVER if has_room else tuning.PLAY_DISCOVER_WITHOUT_ROOM
    if target == NOWHERE:
        return 0
    if deed == codes.RAISE:
        return tuning.PLAY_RAISE + _raised(g, target, amount_of(effect))
    if deed == codes.START:
        reach = tuning.PLAY_START_ADJACENT if effect & ADJACENT else tuning.PLAY_START_ANYWHERE
        return reach + _new_tower(g, target)
    if deed == codes.STEAL:
        return tuning.PLAY_STEAL + tuning.STEAL_PER_TALL * pieces.tall(g, target)
    if deed == codes.LOSE_A_CARD:
        return -_worth_keeping(g, target)
    harm = _harm(g, effect, target)
    if effect & INSTANT:
        return -harm
    if deed == codes.SEIZE:
        return tuning.PLAY_SEIZE + harm
    return tuning.PLAY_DESTROY + harm if deed == codes.DESTROY else harm


@inner
def _idle_scaffolds(g: Record) -> int:
    """The cards in hand that add several levels, less the level-1 towers to play them on."""
    scaffolds, cards = 0, g.held[g.active] & g.cards_that[codes.RAISE]
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        scaffolds += g.counts[g.active, card] * (amount_of(plain(g.effects[card])) > 1)
    return scaffolds - count_bits(g.owned[g.active] & ~g.level_2)


@inner
def _build(g: Record, space: int) -> int:
    idle = _idle_scaffolds(g)
    if not g.owned[g.active] >> space & 1:
        score = tuning.BUILD_A_TOWER + _new_tower(g, space)
        return score + tuning.BUILD_FOR_A_SCAFFOLD * (idle > 0)
    if idle >= 0 and not g.level_2 >> space & 1:
        return tuning.BUILD_INSTEAD_OF_A_SCAFFOLD
    return tuning.BUILD_A_LEVEL + _raised(g, space, plain(1))


@inner
def _score(g: Record, move: int) -> int:
    verb, card, target = codes.unpack_move(move)
    if verb == codes.PLAY or verb == codes.RESOLVE:
        return _card(g, plain(g.effects[card]), target)
    if verb == codes.BUILD:
        return _build(g, target)
    if verb == codes.DRAW:
        return tuning.DRAW + tuning.LAND[target] // tuning.DRAW_LAND_DIVISOR
    if verb == codes.DISCOVER:
        return 0 if pieces.room(g, g.active) else tuning.DISCOVER_WITHOUT_ROOM
    if verb == codes.LAY:
        return _site(g, target)
    if verb == codes.PLACE:
        return _new_tower(g, target)
    if verb == codes.DISCARD:
        return -_worth_keeping(g, card)
    if verb == codes.PLAY_WARD:
        return tuning.PLAY_WARD
    return tuning.DECLINE if verb == codes.DECLINE else 0


@entry
def choose(g: Record, moves: Any) -> int:
    """The move with the best score. `moves` is room to list them in."""
    count = list_moves(g, moves)
    if count == 1:
        return moves[0]
    # One random number, hashed with each move, gives them all their noise.
    best, salt = -1 << 62, pieces.below(g, plain(1 << 30)) | 1
    for index in range(count):
        noise = (salt * (moves[index] + 977) >> 20) % tuning.NOISE
        # With the score above the move in one word, `max` needs no branch.
        best = max(best, _score(g, moves[index]) + noise << 32 | moves[index])
    return best & 0xFFFFFFFF
