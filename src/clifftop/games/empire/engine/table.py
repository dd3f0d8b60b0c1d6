"""Cards, tiles and towers: reading them and moving them about."""

from typing import Any

from clifftop.engine.native.bits import count_bits, lowest_bit, plain, scramble
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine.layout import (
    BEGINNER,
    BLUE,
    CARD_COLOUR,
    CARD_KIND,
    CARDS,
    PILES,
    WAITING,
    WINDFALL,
)

_OF_COLOUR = tuple(
    sum(1 << card for card in range(len(CARDS)) if CARD_COLOUR[card] == c) for c in range(3)
)


@inner
def below(g: Record, bound: int) -> int:
    g.chance = scramble(g.chance + 1)
    return (g.chance & 0xFFFFFFFF) * bound >> 32


@inner
def shuffle(g: Record, items: Any, count: int) -> None:
    for place in range(count - 1, 0, -1):
        other = below(g, place + 1)
        items[place], items[other] = items[other], items[place]


@inner
def add_card(g: Record, heap: int, card: int) -> None:
    g.counts[heap, card] += 1
    g.held[heap] |= 1 << card
    g.sizes[heap] += 1


@inner
def remove_card(g: Record, heap: int, card: int) -> None:
    g.counts[heap, card] -= 1
    g.held[heap] ^= (g.counts[heap, card] == 0) << card
    g.sizes[heap] -= 1


@inner
def move_card(g: Record, source: int, heap: int, card: int) -> None:
    remove_card(g, source, card)
    add_card(g, heap, card)


@inner
def move_all(g: Record, source: int, heap: int) -> None:
    while g.held[source]:
        move_card(g, source, heap, lowest_bit(g.held[source]))


@inline
def holds_blue(g: Record, seat: int) -> bool:
    return g.held[seat] & _OF_COLOUR[BLUE] != 0


@inline
def can_draw(g: Record, colour: int) -> bool:
    return g.deck_sizes[colour] > 0 or g.held[PILES] & _OF_COLOUR[colour] != 0


@inner
def return_to_deck(g: Record, heap: int, colour: int) -> int:
    """Puts a heap's cards of one colour on their deck, and says how many."""
    before = g.deck_sizes[colour]
    while g.held[heap] & _OF_COLOUR[colour]:
        card = lowest_bit(g.held[heap] & _OF_COLOUR[colour])
        remove_card(g, heap, card)
        g.decks[colour, g.deck_sizes[colour]] = card
        g.deck_sizes[colour] += 1
    return g.deck_sizes[colour] - before


@inner
def draw(g: Record, colour: int) -> None:
    if g.deck_sizes[colour] == 0:
        shuffle(g, g.decks[colour], return_to_deck(g, plain(PILES), colour))
    if g.deck_sizes[colour]:
        g.deck_sizes[colour] -= 1
        card = plain(g.decks[colour, g.deck_sizes[colour]])
        add_card(g, WAITING if CARD_KIND[card] >= WINDFALL else g.active, card)


@inline
def space_at(tile: int, edge: int) -> int:
    """The space that owns an edge of a tile, as the grid holds it."""
    return (tile & 127) - 1 + (edge + 6 - (tile >> 7 & 7)) % 6 * (tile >> 10) // 6


@entry
def lay(g: Record, cell: int, face: int, rotation: int) -> None:
    first, count = g.spaces, (face >> 1) + 1
    tile = g.grid[cell] = first + 1 | rotation << 7 | count << 10
    g.spaces, g.last_tile = first + count, (1 << count) - 1 << first
    g.lands[face >> 1] |= g.last_tile
    g.boosts |= (face & 1) << first
    for space in range(first, first + count):
        g.adjacent[space], g.cell_of[space], g.free_edges[space] = g.last_tile ^ 1 << space, cell, 0
    for edge in range(6):
        space, neighbour = space_at(tile, edge), plain(g.grid[cell + STEPS[edge] & CELLS - 1])
        if neighbour:
            other = space_at(neighbour, (edge + 3) % 6)
            g.adjacent[space] |= 1 << other
            g.adjacent[other] |= 1 << space
            g.free_edges[other] &= ~(1 << (edge + 3) % 6)
            g.shore &= ~((g.free_edges[other] == 0) << other)
        else:
            g.free_edges[space] |= 1 << edge
            g.shore |= 1 << space


@inline
def towers(g: Record) -> int:
    return g.owned[0] | g.owned[1] | g.owned[2] | g.owned[3]


@inline
def vacant(g: Record) -> int:
    return (1 << g.spaces) - 1 & ~towers(g)


@inner
def beside(g: Record, spaces: int) -> int:
    found = 0
    while spaces:
        found |= g.adjacent[lowest_bit(spaces)]
        spaces &= spaces - 1
    return found


@inline
def level_of(g: Record, space: int) -> int:
    """Of the tower that stands there."""
    return 1 + (g.level_2 >> space & 1) + (g.level_3 >> space & 1)


@inline
def owner_of(g: Record, space: int) -> int:
    return (g.owned[1] >> space & 1) + 2 * (g.owned[2] >> space & 1) + 3 * (g.owned[3] >> space & 1)


@inline
def colour_of(g: Record, space: int) -> int:
    return (g.lands[1] >> space & 1) + 2 * (g.lands[2] >> space & 1)


@inline
def tall(g: Record, seat: int) -> int:
    return count_bits(g.owned[seat] & g.level_3)


@inner
def sheltered(g: Record) -> int:
    found = 0
    if g.difficulty == BEGINNER:
        for seat in range(g.players):
            found |= g.owned[seat] if count_bits(g.owned[seat]) == 1 else 0
    return found & ~g.level_2


@inner
def set_level(g: Record, space: int, level: int) -> None:
    bit = 1 << space
    g.level_2 = g.level_2 & ~bit | (level >= 2) << space
    g.level_3 = g.level_3 & ~bit | (level >= 3) << space
    if level == 0:
        g.owned[owner_of(g, space)] &= ~bit
