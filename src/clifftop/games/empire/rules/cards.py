"""A card. What it does, and how many there are, is in the ruleset."""

from collections.abc import Iterable
from typing import NamedTuple

COLOURS = ("yellow", "blue", "red")
HAND_LIMIT = 5


class Card(NamedTuple):
    colour: str  # of its deck, which its back shows
    kind: str

    def __str__(self) -> str:
        return f"{self.colour} {self.kind}"


Cards = tuple[Card, ...]


def by_colour(cards: Iterable[Card]) -> tuple[Cards, ...]:
    """Sorted into decks, each in the order given."""
    given = tuple(cards)
    return tuple(tuple(card for card in given if card.colour == colour) for colour in COLOURS)
