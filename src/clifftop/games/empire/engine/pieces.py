"""Cards, tiles and towers: reading them and moving them about."""

from typing import Any

from clifftop.engine.native.bits import count_bits, lowest_bit, plain, scramble
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine.codes import BEGINNER, INSTANT, pack_tile, space_at, spaces_on
from clifftop.games.empire.engine.game import PILES, WAITING


@inner
def below(g: Record, bound: int) -> int:
    """A random number."""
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
    g.tallies[heap] += g.tally_of[card]


@inner
def remove_card(g: Record, heap: int, card: int) -> None:
    g.counts[heap, card] -= 1
    g.held[heap] ^= (g.counts[heap, card] == 0) << card
    g.sizes[heap] -= 1
    g.tallies[heap] -= g.tally_of[card]


@inner
def move_card(g: Record, source: int, heap: int, card: int) -> None:
    remove_card(g, source, card)
    add_card(g, heap, card)


@inner
def move_all(g: Record, source: int, heap: int) -> None:
    while g.held[source]:
        move_card(g, source, heap, lowest_bit(g.held[source]))


@inline
def count_held(g: Record, heap: int, cards: int) -> int:
    """The copies of `cards` in a heap."""
    count, cards = 0, cards & g.held[heap]
    while cards:
        count += g.counts[heap, lowest_bit(cards)]
        cards &= cards - 1
    return count


@inline
def can_draw(g: Record, colour: int) -> bool:
    return g.deck_sizes[colour] > 0 or g.held[PILES] & g.cards_of_colour[colour] != 0


@inner
def return_to_deck(g: Record, heap: int, colour: int) -> int:
    """Puts a heap's cards of one colour on their deck, and says how many."""
    before = g.deck_sizes[colour]
    while g.held[heap] & g.cards_of_colour[colour]:
        card = lowest_bit(g.held[heap] & g.cards_of_colour[colour])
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
        add_card(g, WAITING if g.effects[card] & INSTANT else g.active, card)


@inner
def tile_at(g: Record, cell: int) -> int:
    """The packed tile, or 0. A grid would be quicker to read, but a game is copied far oftener."""
    tile = 0
    for space in range(g.spaces):
        tile |= g.tile_of[space] if g.cell_of[space] == cell else 0
    return tile


@entry
def lay(g: Record, cell: int, face: int, rotation: int) -> None:
    first, count = g.spaces, spaces_on(face)
    tile = pack_tile(face, rotation, first)
    g.spaces, g.last_tile = first + count, (1 << count) - 1 << first
    g.lands[face >> 1] |= g.last_tile
    g.boosts |= (face & 1) << first
    for space in range(first, first + count):
        g.adjacent[space], g.cell_of[space], g.free_edges[space] = g.last_tile ^ 1 << space, cell, 0
        g.tile_of[space] = tile
    for edge in range(6):
        space, neighbour = space_at(tile, edge), tile_at(g, cell + STEPS[edge] & CELLS - 1)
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


@inner
def room(g: Record, seat: int) -> int:
    """The number of vacant spaces beside its towers."""
    return count_bits(vacant(g) & beside(g, g.owned[seat]))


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


@inline
def up_to_level(g: Record, level: int) -> int:
    """Every space that has no higher tower."""
    return ~g.level_2 if level == 1 else ~g.level_3 if level == 2 else -1


@inner
def spared(g: Record) -> int:
    """At Beginner, a final tower is never lost."""
    found = 0
    if g.difficulty == BEGINNER:
        for seat in range(g.players):
            found |= g.owned[seat] if count_bits(g.owned[seat]) == 1 else 0
    return found


@inner
def set_level(g: Record, space: int, level: int) -> None:
    """A level below 1 removes the tower, and one above 3 counts as 3."""
    bit = 1 << space
    g.level_2 = g.level_2 & ~bit | (level >= 2) << space
    g.level_3 = g.level_3 & ~bit | (level >= 3) << space
    if level <= 0:
        g.owned[owner_of(g, space)] &= ~bit
