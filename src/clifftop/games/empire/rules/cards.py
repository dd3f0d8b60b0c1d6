"""The cards, as data. Stored games depend on the counts and on their order."""

from typing import NamedTuple

COLOURS = ("yellow", "blue", "red")
HAND_LIMIT = 5


class Kind(NamedTuple):
    instant: bool
    counts: tuple[int, int, int]  # in each colour's deck
    text: str


KINDS = {
    "scaffold": Kind(False, (6, 2, 3), "Add two levels to a tower of yours, up to level 3."),
    "settle": Kind(False, (3, 2, 0), "Start a tower on a vacant space next to a tower of yours."),
    "outpost": Kind(False, (3, 3, 0), "Start a tower on any vacant space."),
    "survey": Kind(False, (2, 3, 0), "Discover a tile."),
    "topple": Kind(False, (2, 0, 6), "Take the top level off any rival tower."),
    "raze": Kind(False, (0, 0, 2), "Destroy a rival tower next to a tower of yours."),
    "seize": Kind(False, (0, 0, 3), "Take over a rival level-1 tower next to a tower of yours."),
    "pickpocket": Kind(False, (0, 2, 0), "Take a random card from a rival."),
    "ward": Kind(False, (0, 4, 0), "Stop a card that a rival aims at your tower or hand."),
    "windfall": Kind(True, (2, 0, 1), "Add a level to a tower of yours below level 3."),
    "tremor": Kind(True, (2, 2, 4), "Take the top level off a tower of yours."),
    "flood": Kind(True, (0, 2, 0), "Discard a card from your hand."),
    "landslide": Kind(True, (0, 0, 1), "Destroy a tower of yours."),
}
ATTACKS = ("topple", "raze", "seize", "pickpocket")


class Card(NamedTuple):
    colour: str  # of its deck, which its back shows
    kind: str

    def __str__(self) -> str:
        return f"{self.colour} {self.kind}"

    @property
    def is_instant(self) -> bool:
        return KINDS[self.kind].instant


ALL_CARDS = tuple(
    Card(colour, name)
    for number, colour in enumerate(COLOURS)
    for name, kind in KINDS.items()
    for _ in range(kind.counts[number])
)
WARD = Card("blue", "ward")
EVEN_START_CARD = Card("blue", "survey")
Cards = tuple[Card, ...]
