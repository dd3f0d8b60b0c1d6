"""Lists the legal moves."""

from typing import Any

from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import layout as at
from clifftop.games.empire.engine import table
from clifftop.games.empire.engine.layout import CARD_KIND, NONE, NOWHERE
from clifftop.games.empire.rules.cards import HAND_LIMIT


@inline
def decider(g: Record) -> int:
    return g.active if g.attack == NONE else g.victim


@inline
def can_discover(g: Record) -> bool:
    return g.stack_size > 0 and g.owned[g.active] & g.shore != 0


@inner
def targets(g: Record, kind: int) -> int:
    """A mask of spaces, seats or cards, as the kind of card needs."""
    own, found = g.owned[g.active], 0
    if kind == at.SCAFFOLD or kind == at.WINDFALL:
        found = own & ~g.level_3
    elif kind == at.SETTLE or kind == at.OUTPOST:
        found = table.vacant(g) & (table.beside(g, own) if kind == at.SETTLE else -1)
    elif kind == at.SURVEY:
        found = can_discover(g) << NOWHERE
    elif kind == at.PICKPOCKET:
        for seat in range(g.players):
            found |= (seat != g.active and g.sizes[seat] > 0) << seat
    elif kind == at.FLOOD:
        found = g.held[g.active]
    elif kind == at.TREMOR or kind == at.LANDSLIDE:
        found = own & ~table.sheltered(g)
    elif kind != at.WARD:
        found = table.towers(g) & ~own & ~table.sheltered(g)
        found &= -1 if kind == at.TOPPLE else table.beside(g, own)
        found &= ~g.level_2 if kind == at.SEIZE else -1
    return found


@inner
def _each(moves: Any, count: int, stem: int, options: int, shift: int) -> int:
    while options:
        moves[count], count = stem | lowest_bit(options) << shift, count + 1
        options &= options - 1
    return count


@inner
def _aimed(moves: Any, count: int, stem: int, options: int) -> int:
    return _each(moves, count, stem, options, plain(12))


@inner
def _sites(g: Record, moves: Any) -> int:
    spaces, count = (g.owned[g.active] or -1) & g.shore, 0
    parts = (g.revealed >> 1) + 1
    rotations = 1 if parts == 1 else 6 if g.revealed & 1 else 6 // parts
    while spaces:
        space = lowest_bit(spaces)
        spaces &= spaces - 1
        for edge in range(6):
            if g.free_edges[space] >> edge & 1:
                stem, new = at.LAY | (g.cell_of[space] + STEPS[edge] & CELLS - 1) << 15, True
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
        options = targets(g, CARD_KIND[card]) or (verb == at.RESOLVE) << NOWHERE
        count = _aimed(moves, count, verb | card << 4, options)
    return count


@inner
def _actions(g: Record, moves: Any) -> int:
    colours = 0
    for colour in range(3):
        colours |= (
            g.owned[g.active] & g.lands[colour] != 0 and table.can_draw(g, colour)
        ) << colour
    count = _aimed(moves, plain(0), plain(at.DRAW), colours)
    sites = targets(g, plain(at.WINDFALL)) | targets(g, plain(at.SETTLE))
    count = _aimed(moves, count, plain(at.BUILD), sites)
    moves[count] = at.DISCOVER if can_discover(g) else at.PASS
    return count + (can_discover(g) or count == 0)


@entry
def list_moves(g: Record, moves: Any) -> int:
    """Writes the moves of a game that is not over, and returns how many there are."""
    seat, none = decider(g), plain(0)
    if g.attack != NONE and not g.warded:
        moves[0], moves[1] = at.ALLOW, at.PARRY
        return 1 + (g.held[seat] >> at.WARD_CARD & 1)
    if g.revealed != NONE:
        return _sites(g, moves)
    if g.held[at.WAITING]:
        return _card_moves(g, moves, plain(at.RESOLVE), g.held[at.WAITING])
    if g.attack != NONE or (g.phase == at.CARD_PLAY and g.sizes[seat] > HAND_LIMIT):
        return _each(moves, none, plain(at.DISCARD), g.held[seat], plain(4))
    if g.phase == at.ACTION:
        return _actions(g, moves)
    if g.phase == at.CARD_PLAY:
        count = _card_moves(g, moves, plain(at.PLAY), g.held[seat])
        moves[count] = at.END
        return count + 1
    spaces = g.last_tile if g.phase == at.RESETTLE else table.vacant(g)
    count = _aimed(moves, none, plain(at.PLACE), spaces)
    if g.phase != at.REBUILD:
        return count
    if count == 0:
        moves[0], count = at.DISCOVER, 1
    moves[count] = at.DECLINE
    return count + 1
