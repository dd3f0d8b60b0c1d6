"""Rules of thumb: how much the decider likes a move. They read only what that seat may know."""

from typing import Any

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import layout as at
from clifftop.games.empire.engine import table
from clifftop.games.empire.engine.layout import CARD_KIND, NOWHERE
from clifftop.games.empire.engine.moves import list_moves
from clifftop.games.empire.rules.position import TOWERS_TO_WIN

# What a card in the hand is worth, by kind.
_KEEP = (60, 35, 40, 25, 35, 55, 40, 20, 45, 0, 0, 0, 0)
_DECK = (44, 2, 6)  # what a land is worth for its cards, by colour
_BLUR = 8


@inner
def _room(g: Record) -> int:
    return count_bits(table.vacant(g) & table.beside(g, g.owned[g.active]))


@inner
def _new_tower(g: Record, space: int) -> int:
    rivals = table.towers(g) & ~g.owned[g.active]
    value = _DECK[table.colour_of(g, space)] + 60 * (g.boosts >> space & 1)
    value += 4 * count_bits(g.adjacent[space] & table.vacant(g))
    return value - 15 * count_bits(g.adjacent[space] & rivals)


@inner
def _raised(g: Record, space: int, levels: int) -> int:
    """A card of two levels is wasted on a tower that needs one, and a lone one is well spent."""
    gap = 3 - table.level_of(g, space)
    if gap <= levels and table.tall(g, g.active) == TOWERS_TO_WIN - 1:
        return 1000
    return (120 if gap == levels else 37 if gap > levels else 17) + _DECK[table.colour_of(g, space)]


@inner
def _harm(g: Record, kind: int, space: int) -> int:
    """What its owner loses."""
    owner, level = table.owner_of(g, space), table.level_of(g, space)
    whole = level == 1 or not (kind == at.TOPPLE or kind == at.TREMOR)
    harm = (30 * level if whole else 50) + (90 if level == 3 else 0)
    if whole and count_bits(g.owned[owner]) == 1 and g.difficulty != at.BEGINNER:
        harm += 500 if g.difficulty == at.HARDCORE else 20 * g.sizes[owner]
    return harm + 6 * table.tall(g, owner) ** 2


@inner
def _site(g: Record, cell: int, rotation: int) -> int:
    """New spaces are good beside one's own towers, and bad beside a rival's."""
    own, tile = g.owned[g.active], 1 | rotation << 7 | (g.revealed >> 1) + 1 << 10
    rivals, ours, theirs = table.towers(g) & ~own, 0, 0
    for edge in range(6):
        neighbour = plain(g.grid[cell + STEPS[edge] & CELLS - 1])
        if neighbour:
            other, part = table.space_at(neighbour, (edge + 3) % 6), table.space_at(tile, edge)
            ours |= (own >> other & 1) << part
            theirs |= (rivals >> other & 1) << part
    boost = g.revealed & 1
    return (
        20 * count_bits(ours)
        - 55 * count_bits(theirs)
        + boost * (20 * (ours & 1) - 25 * (theirs & 1))
    )


@inner
def _card(g: Record, kind: int, target: int) -> int:
    if target == NOWHERE:
        return 0 if kind != at.SURVEY else 170 if _room(g) == 0 else -15
    if kind == at.SCAFFOLD or kind == at.WINDFALL:
        return _raised(g, target, 1 + (kind == at.SCAFFOLD)) - 35
    if kind == at.SETTLE or kind == at.OUTPOST:
        return 88 + _new_tower(g, target) + 5 * (kind == at.SETTLE)
    if kind == at.PICKPOCKET:
        return 150 + 5 * table.tall(g, target)
    if kind == at.FLOOD:
        return -_KEEP[CARD_KIND[target]]
    if kind == at.TREMOR or kind == at.LANDSLIDE:
        return -_harm(g, kind, target)
    return _harm(g, kind, target) + 100 * (kind == at.SEIZE) - 25 * (kind == at.RAZE)


@inner
def _action(g: Record, verb: int, target: int) -> int:
    own, scaffolds, cards = g.owned[g.active], 0, g.held[g.active]
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        scaffolds += g.counts[g.active, card] * (CARD_KIND[card] == at.SCAFFOLD)
    idle_scaffolds = scaffolds - count_bits(own & ~g.level_2)
    if verb == at.DRAW:
        return 10 + _DECK[target] // 2
    if verb == at.DISCOVER:
        return 50 if _room(g) == 0 else 0
    if not own >> target & 1:
        return 50 + _new_tower(g, target) + (300 if idle_scaffolds > 0 else 0)
    if idle_scaffolds >= 0 and not g.level_2 >> target & 1:
        return -5
    return 65 + _raised(g, target, plain(1))


@inner
def liking(g: Record, move: int) -> int:
    verb, card, target = move & 15, move >> 4 & 255, move >> 12
    if verb == at.PLAY or verb == at.RESOLVE:
        return _card(g, CARD_KIND[card], target)
    if verb == at.DRAW or verb == at.BUILD or verb == at.DISCOVER:
        return _action(g, verb, target)
    if verb == at.LAY:
        return _site(g, target >> 3, target & 7)
    if verb == at.PLACE:
        return _new_tower(g, target)
    if verb == at.DISCARD:
        return -_KEEP[CARD_KIND[card]]
    return 50 if verb == at.PARRY else -50 if verb == at.DECLINE else 0


@entry
def favourite(g: Record, moves: Any) -> int:
    count = list_moves(g, moves)
    if count == 1:
        return moves[0]
    best, chance = -1 << 62, table.below(g, plain(1 << 30)) | 1
    for index in range(count):
        blur = (chance * (moves[index] + 977) >> 20) % _BLUR
        best = max(best, liking(g, moves[index]) + blur << 32 | moves[index])
    return best & 0xFFFFFFFF
