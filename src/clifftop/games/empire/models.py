"""The shapes of Empire's JSON. A card is written as "blue ward", and a space as "1,-2a"."""

from typing import NotRequired, TypedDict

from clifftop.core.messages import Words


class FaceView(TypedDict):
    """A tile that has not been laid."""

    colour: str
    boost: bool


class TileView(FaceView):
    """`edges` gives the space that owns each of its six edges."""

    cell: str
    rotation: int
    edges: list[int]


class TowerView(TypedDict):
    space: str
    owner: int
    level: int


class PlayerView(TypedDict):
    """`backs` has the colours of their cards, and `tall` counts their level-3 towers."""

    backs: list[str]
    tall: int
    out: bool


class AttackView(TypedDict):
    """With no `space`, it is aimed at the victim's hand."""

    kind: str
    victim: int
    space: str | None
    warded: bool


class ClueView(TypedDict):
    """A card that is known to be in another hand. With no `holder`, it is not known in whose."""

    card: str
    holder: int | None


class View(TypedDict):
    """What one seat may know. `decks` and `stack` give only their sizes."""

    difficulty: str
    first: int
    round: int
    active: int
    to_move: int | None
    phase: str
    question: str | None
    tiles: list[TileView]
    towers: list[TowerView]
    players: list[PlayerView]
    hand: list[str] | None
    known: list[ClueView]
    known_to_all: list[ClueView]
    decks: dict[str, int]
    piles: dict[str, list[str]]
    stack: int
    revealed: FaceView | None
    attack: AttackView | None
    instants: list[str]
    spent: list[str]


class Scene(TypedDict):
    """`unplayable` says why each of the viewer's cards cannot be played now."""

    unplayable: dict[str, Words]
    shortages: list[Words]


class CardFacts(TypedDict):
    """`counts` gives its copies in each colour's deck."""

    title: Words
    text: Words
    instant: bool
    counts: dict[str, int]


class LandFacts(TypedDict):
    """`count` is of its tiles in the stack. `colour` and `deck` are words for its colour."""

    name: Words
    colour: Words
    deck: Words
    count: int
    boosts: int


class LayoutFacts(TypedDict):
    """`hands` has the starting cards in turn order, and is empty if there are none."""

    title: Words
    brutal: bool
    tiles: list[TileView]
    hands: list[list[str]]


class Reference(TypedDict):
    """A ruleset. `layouts` goes by the number of players, and then by name."""

    cards: dict[str, CardFacts]
    lands: dict[str, LandFacts]
    layouts: dict[str, dict[str, LayoutFacts]]
    even_start_card: str | None
    towers_to_win: int
    last_round: int


class Show(TypedDict):
    """The card that a button plays, or the `edges` of a tile in one rotation."""

    card: NotRequired[str]
    edges: NotRequired[list[int]]


class EntryUi(TypedDict):
    """`cards` are those that the move showed to everyone. A forfeit has neither key."""

    cards: NotRequired[list[str]]
    news: NotRequired[list[int]]


class Options(TypedDict):
    rules: int
    players: int
    layout: str | None
    difficulty: str
    first: int
    even_start: bool
