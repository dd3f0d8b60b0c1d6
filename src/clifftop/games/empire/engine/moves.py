"""Move generation. It follows `rules.legality`."""

from typing import Any

from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, pieces
from clifftop.games.empire.engine.codes import (
    ADJACENT,
    CARD_SHIFT,
    INSTANT,
    NONE,
    NOWHERE,
    TARGET_SHIFT,
)
from clifftop.games.empire.engine.game import WAITING
from clifftop.games.empire.rules.cards import HAND_LIMIT


@inline
def decider(g: Record) -> int:
    return g.active if g.attack == NONE else g.victim


@inline
def can_discover(g: Record) -> bool:
    return g.stack_size > 0 and g.owned[g.active] & g.shore != 0


@inline
def wards_of(g: Record, seat: int) -> int:
    return g.held[seat] & g.cards_that[codes.WARD]


@inner
def targets(g: Record, effect: int) -> int:
    """A mask of spaces, seats or cards, as the effect needs."""
    own, deed, found = g.owned[g.active], codes.deed_of(effect), 0
    if deed == codes.RAISE:
        found = own & ~g.level_3
    elif deed == codes.START:
        found = pieces.vacant(g)
    elif deed == codes.REVEAL:
        found = can_discover(g) << NOWHERE
    elif deed == codes.LOWER or deed == codes.DESTROY:
        found = own if effect & INSTANT else pieces.towers(g) & ~own
        found &= ~pieces.spared(g) | g.level_2
    elif deed == codes.SEIZE:
        found = pieces.towers(g) & ~own & ~pieces.spared(g)
        found &= pieces.up_to_level(g, codes.amount_of(effect))
    elif deed == codes.STEAL:
        for seat in range(g.players):
            found |= (seat != g.active and g.sizes[seat] > 0) << seat
    elif deed == codes.LOSE_A_CARD:
        found = g.held[g.active]
    return found & pieces.beside(g, own) if effect & ADJACENT else found


@inner
def _each(moves: Any, count: int, stem: int, options: int, shift: int) -> int:
    """Adds `stem` to `moves` once for each bit of `options`, and returns the new count."""
    while options:
        moves[count], count = stem | lowest_bit(options) << shift, count + 1
        options &= options - 1
    return count


@inner
def _aimed(moves: Any, count: int, stem: int, options: int) -> int:
    return _each(moves, count, stem, options, plain(TARGET_SHIFT))


@inner
def _sites(g: Record, moves: Any) -> int:
    spaces, count = (g.owned[g.active] or -1) & g.shore, 0
    parts = codes.spaces_on(g.revealed)
    rotations = 1 if parts == 1 else 6 if g.revealed & 1 else 6 // parts
    while spaces:
        space = lowest_bit(spaces)
        spaces &= spaces - 1
        for edge in range(6):
            if g.free_edges[space] >> edge & 1:
                cell = g.cell_of[space] + STEPS[edge] & CELLS - 1
                stem, new = codes.LAY | cell << codes.CELL_SHIFT << TARGET_SHIFT, True
                for earlier in range(0, count, rotations):
                    new &= moves[earlier] != stem
                count = _aimed(moves, count, stem, (1 << rotations) - 1 if new else 0)
    return count


@inner
def _card_moves(g: Record, moves: Any, verb: int, cards: int) -> int:
    count = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        options = targets(g, plain(g.effects[card])) or (verb == codes.RESOLVE) << NOWHERE
        count = _aimed(moves, count, verb | card << CARD_SHIFT, options)
    return count


@inner
def _actions(g: Record, moves: Any) -> int:
    colours = 0
    for colour in range(3):
        colours |= (
            g.owned[g.active] & g.lands[colour] != 0 and pieces.can_draw(g, colour)
        ) << colour
    count = _aimed(moves, plain(0), plain(codes.DRAW), colours)
    sites = targets(g, plain(codes.ADD_A_LEVEL)) | targets(g, plain(codes.START_A_TOWER))
    count = _aimed(moves, count, plain(codes.BUILD), sites)
    moves[count] = codes.DISCOVER if can_discover(g) else codes.PASS
    return count + (can_discover(g) or count == 0)


@entry
def list_moves(g: Record, moves: Any) -> int:
    """Writes the moves of a game that is not over, and returns how many there are."""
    seat, none = decider(g), plain(0)
    if g.attack != NONE and not g.warded:
        moves[0], moves[1] = codes.ALLOW, codes.PLAY_WARD
        return 1 + (wards_of(g, seat) != 0)
    if g.revealed != NONE:
        return _sites(g, moves)
    if g.held[WAITING]:
        return _card_moves(g, moves, plain(codes.RESOLVE), g.held[WAITING])
    if g.attack != NONE or (g.phase == codes.CARD_PLAY and g.sizes[seat] > HAND_LIMIT):
        return _each(moves, none, plain(codes.DISCARD), g.held[seat], plain(CARD_SHIFT))
    if g.phase == codes.ACTION:
        return _actions(g, moves)
    if g.phase == codes.CARD_PLAY:
        count = _card_moves(g, moves, plain(codes.PLAY), g.held[seat])
        moves[count] = codes.END
        return count + 1
    spaces = g.last_tile if g.phase == codes.RESETTLE else pieces.vacant(g)
    count = _aimed(moves, none, plain(codes.PLACE), spaces)
    if g.phase != codes.REBUILD:
        return count
    if count == 0:
        moves[0], count = codes.DISCOVER, 1
    moves[count] = codes.DECLINE
    return count + 1
