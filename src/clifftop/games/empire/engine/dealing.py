"""Determinization: a deal of all that the decider cannot see, true to all that it remembers."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, pieces
from clifftop.games.empire.engine.moves import decider, targets
from clifftop.games.empire.engine.tuning import KEPT_ODDS
from clifftop.games.empire.rules.memory import SOMEBODY


@inner
def _give(g: Record, colour: int, place: int, rival: int) -> None:
    pieces.add_card(g, rival, plain(g.decks[colour, place]))
    g.deck_sizes[colour] -= 1
    g.decks[colour, place] = g.decks[colour, g.deck_sizes[colour]]


@inner
def _deal_remembered(s: Record, g: Record, colour: int) -> None:
    for clue in range(s.clues):
        card, holder, place = s.clue_cards[clue], plain(s.clue_holders[clue]), 0
        if not g.cards_of_colour[colour] >> card & 1:
            continue
        if holder == SOMEBODY:
            back = pieces.below(g, s.backs[0] + s.backs[1] + s.backs[2] + s.backs[3])
            while back >= 0:
                holder += 1
                back -= s.backs[holder]
        while g.decks[colour, place] != card:
            place += 1
        _give(g, colour, place, holder)
        s.backs[holder] -= 1


@inner
def _playable(g: Record, rival: int, cards: int) -> int:
    """Those of `cards` that have a target, for `rival`."""
    active, g.active, found = g.active, rival, 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        found |= (targets(g, plain(g.effects[card])) != 0) << card
    g.active = active
    return found


@inner
def _deal_unknown(s: Record, g: Record, colour: int, rival: int, backs: int) -> None:
    """A rival's tall towers have just drawn some of its cards. It chose to keep the others."""
    fresh = count_bits(g.owned[rival] & g.level_3 & g.lands[colour])
    unlikely = _playable(g, rival, g.cards_of_colour[colour]) if backs > fresh else 0
    while backs:
        place = pieces.below(g, g.deck_sizes[colour])
        card = g.decks[colour, place]
        passed_over = backs > fresh and unlikely >> card & 1 and pieces.below(g, plain(KEPT_ODDS))
        if not (passed_over or g.effects[card] & codes.INSTANT):
            _give(g, colour, place, rival)
            backs -= 1


@entry
def determinize(s: Record, g: Record) -> None:
    """Deals the rivals' hands afresh, keeping their backs, and shuffles the decks and the stack."""
    seat = decider(g)
    for colour in range(3):
        for rival in range(len(s.backs)):
            s.backs[rival] = 0 if rival == seat else pieces.return_to_deck(g, rival, colour)
        _deal_remembered(s, g, colour)
        for rival in range(g.players):
            _deal_unknown(s, g, colour, rival, s.backs[rival])
        pieces.shuffle(g, g.decks[colour], g.deck_sizes[colour])
    pieces.shuffle(g, g.stack, g.stack_size)
