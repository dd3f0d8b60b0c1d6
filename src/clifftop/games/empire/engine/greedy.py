"""The network's own choice: the move with the best afterstate. It uses only what the decider sees.

`s` is the search's record, which `race` defines.
"""

from typing import Any

from clifftop.engine.native.bits import count_bits, lowest_bit, plain, scramble
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, pieces
from clifftop.games.empire.engine.game import PLAYED, SEATS, TRIED
from clifftop.games.empire.engine.moves import decider, list_moves
from clifftop.games.empire.engine.nnue.evaluation import evaluate
from clifftop.games.empire.engine.nnue.odds import count_cards, unseen_copies
from clifftop.games.empire.engine.playing import make_afterstate
from clifftop.games.empire.engine.tuning import KEPT_ODDS

_VACANT = 1 << SEATS


@inner
def _ward_chance(g: Record) -> float:
    """That the victim holds one, as the attacker may reckon it from the backs."""
    without = 1.0
    for colour in range(3):
        cards, wards, others = g.cards_of_colour[colour] & g.ward_lookalikes, 0, 0
        backs = pieces.count_held(g, g.victim, cards)
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            if g.cards_that[codes.WARD] >> card & 1:
                wards += unseen_copies(g, g.active, card)
            elif not g.effects[card] & codes.INSTANT:
                others += unseen_copies(g, g.active, card)
        fresh = count_bits(g.owned[g.victim] & g.level_3 & g.lands[colour])
        for back in range(backs if wards else 0):
            left = max(others - back, 0)
            without *= left / (left + wards * (1 if back < fresh else KEPT_ODDS))
    return 1 - without


@inner
def value_after(s: Record, games: Any, move: int) -> float:
    """The decider's chance after `move` in the game PLAYED. An attack is weighed both ways."""
    games[TRIED] = games[PLAYED]
    g = games[TRIED]
    seat, chance, warded = decider(g), 0.0, 0.0
    make_afterstate(g, move)
    if g.attack != codes.NONE and not g.warded:
        # Any card with a Ward's back stands in for it, since the network sees only the backs.
        chance, stand_in = _ward_chance(g), lowest_bit(g.held[g.victim] & g.ward_lookalikes)
        pieces.remove_card(g, g.victim, stand_in)
        warded = evaluate(s, g, seat)
        pieces.add_card(g, g.victim, stand_in)
        make_afterstate(g, plain(codes.ALLOW))
    return chance * warded + (1 - chance) * evaluate(s, g, seat)


@inner
def _surroundings(g: Record, cell: int) -> int:
    """A byte for each edge: the bit of the seat whose tower lies across it, or `_VACANT`."""
    edges = 0
    for edge in range(6):
        tile = pieces.tile_at(g, cell + STEPS[edge] & CELLS - 1)
        if tile:
            space = codes.space_at(tile, (edge + 3) % 6)
            is_vacant = pieces.vacant(g) >> space & 1
            edges |= (_VACANT if is_vacant else 1 << pieces.owner_of(g, space)) << 8 * edge
    return edges


@inner
def _likeness(g: Record, edges: int, rotation: int) -> int:
    """The same for sites whose spaces touch the same seats, and which close as many edges."""
    tile, touched, likeness = codes.pack_tile(g.revealed, rotation, plain(0)), 0, 0
    for edge in range(6):
        across = edges >> 8 * edge & 255
        touched |= across << 8 * codes.space_at(tile, edge)
        likeness += scramble(across & ~_VACANT) >> 8
    for space in range(3):
        is_boost = g.revealed & 1 and space == 0
        likeness += scramble(touched >> 8 * space & 255 | 256 << is_boost) >> 8
    return likeness


@inner
def list_choices(s: Record, g: Record, moves: Any) -> int:
    """As `list_moves`, but with only one of the sites for a tile that are alike."""
    count = list_moves(g, moves)
    if g.revealed == codes.NONE:
        return count
    kept, last_cell, edges = 0, codes.NONE, 0
    for index in range(count):
        cell, rotation = codes.unpack_site(codes.unpack_move(moves[index])[2])
        if cell != last_cell:
            last_cell, edges = cell, _surroundings(g, cell)
        likeness, is_new = _likeness(g, edges, rotation), True
        for other in range(kept):
            is_new &= s.likenesses[other] != likeness
        if is_new or moves[index] == s.asked:
            moves[kept], s.likenesses[kept], kept = moves[index], likeness, kept + 1
    return kept


@inner
def weigh_moves(s: Record, games: Any, moves: Any, count: int) -> int:
    """Fills `s.values` for the listed moves of the game PLAYED, and returns the best's place."""
    g, best = games[PLAYED], 0
    count_cards(s, g, decider(g))
    for index in range(count):
        s.values[index] = value_after(s, games, moves[index])
        best = index if s.values[index] > s.values[best] else best
    return best
