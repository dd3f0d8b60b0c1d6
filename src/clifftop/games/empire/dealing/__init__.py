"""Empire with chance nodes: each card and tile is decided as it is drawn, stolen or turned up.

The order of a state's decks and stack then means nothing.
"""

from collections import Counter
from collections.abc import Sequence

from clifftop.core.options import Options
from clifftop.core.parts import Dealer
from clifftop.games.empire.dealing.facts import CardFact, NewDeck, NewTile, write_face
from clifftop.games.empire.dealing.redealing import redeal
from clifftop.games.empire.rules import new
from clifftop.games.empire.rules.cards import COLOURS, Card, Cards
from clifftop.games.empire.rules.land import Face
from clifftop.games.empire.rules.playing import Piece, Play
from clifftop.games.empire.rules.ruleset import EmpireRuleset
from clifftop.games.empire.rules.state import EmpireState

__all__ = ["deal", "outcomes", "play", "redeal", "undealt"]


def outcomes(ruleset: EmpireRuleset, options: Options) -> Sequence[str]:
    faces = (Face(colour, boost) for colour in COLOURS for boost in (False, True))
    return (*map(str, ruleset.different_cards), *map(write_face, faces))


def undealt(ruleset: EmpireRuleset, options: Options) -> EmpireState:
    return new(ruleset, options, seed=0)


def deal(undealt: EmpireState, options: Options, dealer: Dealer) -> EmpireState:
    for seat, hand in enumerate(undealt.hands):
        for card in hand:
            dealer.note(CardFact(seat, "holds", card))
    for colour, deck in zip(COLOURS, undealt.decks, strict=True):
        dealer.note(_new_deck(undealt.ruleset, colour, deck))
    return undealt


def play(state: EmpireState, move: str, dealer: Dealer) -> EmpireState:
    return _DealtPlay(state, dealer).move(state.check(move))


def _new_deck(ruleset: EmpireRuleset, colour: str, cards: Cards) -> NewDeck:
    return NewDeck(colour, tuple(sorted(card for card in cards if not ruleset.is_instant(card))))


class _DealtPlay(Play[EmpireState]):
    def __init__(self, position: EmpireState, dealer: Dealer) -> None:
        super().__init__(position)
        self._dealer = dealer

    def _draw(self, colour: str) -> None:
        p, number = self.now, COLOURS.index(colour)
        if p.piles[number] and not p.decks[number]:
            self._dealer.note(_new_deck(p.ruleset, colour, p.piles[number]))
        super()._draw(colour)

    def _take_top(self, heap: tuple[Piece, ...]) -> tuple[Piece, tuple[Piece, ...]]:
        place = self._pick(heap)
        top = heap[place]
        if isinstance(top, Face):
            self._dealer.note(NewTile(top))
        else:
            is_instant = self.now.ruleset.is_instant(top)
            self._dealer.note(CardFact(self.now.active, "turns up" if is_instant else "draws", top))
        return top, heap[:place] + heap[place + 1 :]

    def _pick_unseen(self, victim: int) -> Card:
        hand = self.now.hands[victim]
        card = hand[self._pick(hand)]
        self._dealer.note(CardFact(self.now.active, "steals", card, victim))
        return card

    def _discard(self, seat: int, card: Card) -> None:
        self._dealer.note(CardFact(seat, "shows", card))
        super()._discard(seat, card)

    def _pick(self, heap: Sequence[Card | Face]) -> int:
        names = [write_face(piece) if isinstance(piece, Face) else str(piece) for piece in heap]
        return names.index(self._dealer.pick(Counter(names)))
