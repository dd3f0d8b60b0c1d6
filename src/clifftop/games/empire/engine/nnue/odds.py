"""Card counting: what a seat expects of a card that it has not seen.

*Odds* hold five chances in one word, so that those of several cards are added at once.
"""

from clifftop.engine.native.bits import lowest_bit
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes
from clifftop.games.empire.engine.game import PILES, SPENT, WAITING

RAISE, START, ATTACK, WARD, DISASTER, _OTHER = range(6)
_BITS = 11
_CERTAIN = 128
_STEPS = 4  # an expected number of cards is rounded to quarters


@inline
def expected(odds: int, sort: int) -> int:
    return ((odds >> _BITS * sort & (1 << _BITS) - 1) * _STEPS + _CERTAIN // 2) // _CERTAIN


@inline
def unseen_copies(g: Record, seat: int, card: int) -> int:
    seen = g.counts[seat, card] + g.counts[WAITING, card] + g.counts[SPENT, card]
    return g.copies[card] - seen - g.counts[PILES, card]


@inline
def _sort_of(effect: int) -> int:
    deed = codes.deed_of(effect)
    if deed == codes.RAISE or deed == codes.START:
        return RAISE if deed == codes.RAISE else START
    if effect & (codes.ATTACK | codes.INSTANT):
        return ATTACK if effect & codes.ATTACK else DISASTER
    return WARD if deed == codes.WARD else _OTHER


@inner
def _shares(counts: int, total: int) -> int:
    odds, each = 0, _CERTAIN / max(total, 1)
    for sort in range(_OTHER):
        odds |= int((counts >> _BITS * sort & (1 << _BITS) - 1) * each) << _BITS * sort
    return odds


@inner
def count_cards(s: Record, g: Record, seat: int) -> None:
    """Fills in the odds of a card from each deck, and of a card of each colour in a rival's hand.

    The seat's own move does not change them.
    """
    for colour in range(3):
        cards, deck, in_deck, hand, in_hand = g.cards_of_colour[colour], 0, 0, 0, 0
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            one, unseen = 1 << _BITS * _sort_of(g.effects[card]), unseen_copies(g, seat, card)
            drawn = unseen if g.deck_sizes[colour] else g.counts[PILES, card]
            held = 0 if g.effects[card] & codes.INSTANT else unseen
            deck, in_deck = deck + one * drawn, in_deck + drawn
            hand, in_hand = hand + one * held, in_hand + held
        s.deck_odds[colour], s.hand_odds[colour] = _shares(deck, in_deck), _shares(hand, in_hand)
