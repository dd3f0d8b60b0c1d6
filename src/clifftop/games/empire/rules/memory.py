"""What each seat remembers of the cards in other hands. All of it is certain.

A face becomes known when it is dealt openly at the start, when it is stolen from the seat, and when
its deck runs out: every card of that colour that is not in view must then be in a hand.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from clifftop.games.empire.rules.cards import Card, Cards

EVERYBODY = SOMEBODY = -1


class Clue(NamedTuple):
    """`knower` knows that `holder` has this card. Two clues of one knower are about two cards.

    Spectators know what EVERYBODY knows. Each seat has that among its own clues too.
    """

    knower: int  # a seat, or EVERYBODY
    card: Card
    holder: int  # a seat, or SOMEBODY other than the knower


Clues = tuple[Clue, ...]  # sorted
Hands = Sequence[Cards]


def clues_of(clues: Iterable[Clue], knower: int) -> Clues:
    return tuple(clue for clue in clues if clue.knower == knower)


def dealt_openly(hands: Hands) -> Clues:
    public = [Clue(EVERYBODY, card, seat) for seat, hand in enumerate(hands) for card in hand]
    return told(public, range(len(hands)), hands)


def told(clues: Sequence[Clue], seats: Iterable[int], hands: Hands) -> Clues:
    """`clues`, and for each of `seats` those that follow from the public ones and its own hand."""
    public, found = clues_of(clues, EVERYBODY), list(clues)
    for seat in seats:
        own = [clue._replace(knower=seat) for clue in public]
        for card in hands[seat]:
            _forget(own, seat, card, seat)
        found += own
    return tuple(sorted(found))


def after_showing(clues: Clues, holder: int, card: Card) -> Clues:
    """`holder` has played or discarded `card`."""
    left = list(clues)
    for knower in {clue.knower for clue in clues} - {holder}:
        _forget(left, knower, card, holder)
    return tuple(left)


def after_a_theft(clues: Clues, hands: Hands, thief: int, victim: int, card: Card) -> Clues:
    """`hands` are as they were before it. The other seats see only the back of `card`."""
    left = [*clues, Clue(victim, card, thief)]
    _forget(left, thief, card, victim)
    backs = sum(held.colour == card.colour for held in hands[victim])
    for clue, copies in Counter(clues).items():
        if clue.holder == victim and clue.knower != thief and clue.card.colour == card.colour:
            left.remove(clue)
            left.append(clue._replace(holder=thief if copies == backs else SOMEBODY))
    return tuple(sorted(left))


def after_running_out(clues: Clues, hands: Hands, colour: str) -> Clues:
    """The deck of `colour` is empty, and is about to be made anew from its pile."""
    found = [clue for clue in clues if clue.card.colour != colour]
    for knower in (EVERYBODY, *range(len(hands))):
        held = [
            Clue(knower, card, seat)
            for seat, hand in enumerate(hands)
            for card in hand
            if card.colour == colour and seat != knower
        ]
        if len({clue.holder for clue in held}) > 1:
            placed = Counter(held) & Counter(clues)
            others = (Counter(held) - placed).elements()
            held = [*placed.elements(), *(clue._replace(holder=SOMEBODY) for clue in others)]
        found += held
    return tuple(sorted(found))


def are_sound(clues: Clues, hands: Hands) -> bool:
    """Whether all are true of `hands`, and each seat knows at least what everybody does."""
    held = [(card, seat) for seat, hand in enumerate(hands) for card in hand]
    truth, public = Counter(_claims(held)), _claimed(clues, EVERYBODY, ())
    return public <= truth and all(
        public <= _claimed(clues, seat, hand) <= truth for seat, hand in enumerate(hands)
    )


def _claimed(clues: Clues, knower: int, hand: Cards) -> Counter[tuple[Card, int]]:
    known = [(card, holder) for _, card, holder in clues_of(clues, knower)]
    return Counter(_claims(known + [(card, knower) for card in hand]))


def _claims(held: Iterable[tuple[Card, int]]) -> Iterator[tuple[Card, int]]:
    """A card that one seat holds is also a card that somebody holds."""
    for card, holder in held:
        yield from {(card, holder), (card, SOMEBODY)}


def _forget(clues: list[Clue], knower: int, card: Card, holder: int) -> None:
    """Removes the clue that may have been about this copy of `card`."""
    for clue in Clue(knower, card, holder), Clue(knower, card, SOMEBODY):
        if clue in clues:
            clues.remove(clue)
            return
