"""What happens to the cards and tiles, as the moves' text does not tell it."""

from typing import Literal, NamedTuple

from clifftop.games.empire.rules.cards import Card, Cards
from clifftop.games.empire.rules.land import Face


def write_face(face: Face) -> str:
    return f"{face.colour} tile" + " with a boost" * face.boost


class CardFact(NamedTuple):
    """`seat` starts with a card, draws one, steals one from `victim`, or shows one and loses it.

    A card that it "turns up" is an instant, which is drawn openly and joins no hand.
    """

    seat: int
    what: Literal["holds", "draws", "turns up", "steals", "shows"]
    card: Card  # its kind is "" where only its back was seen
    victim: int | None = None

    def seen_by(self, seat: int | None) -> "CardFact":
        is_party = seat is not None and seat in (self.seat, self.victim)
        is_secret = self.what in ("draws", "steals") and not is_party
        return self._replace(card=Card(self.card.colour, "")) if is_secret else self

    def __str__(self) -> str:
        source = "" if self.victim is None else f" from {self.victim}"
        return f"{self.seat} {self.what} {str(self.card).strip()}{source}"


class NewDeck(NamedTuple):
    """A deck is made, from the box or from its pile. So everybody knows what is in it."""

    colour: str
    cards: Cards  # sorted, and without the instants

    def seen_by(self, seat: int | None) -> "NewDeck":
        return self

    def __str__(self) -> str:
        return f"new {self.colour} deck"


class NewTile(NamedTuple):
    face: Face

    def seen_by(self, seat: int | None) -> "NewTile":
        return self

    def __str__(self) -> str:
        return write_face(self.face)
