"""The shapes of what Spires sends to the page. Squares are names, and lists go by seat."""

from typing import Literal, NotRequired, TypedDict

from clifftop.core.messages import Words

Phase = Literal["draft", "place", "play", "over"]
# A "seal" closes its square to the rival, and a "statue" to both sides.
Look = Literal["badge", "spent", "seal", "statue"]


class View(TypedDict):
    position: str
    phase: Phase
    to_move: int | None
    heights: list[int]
    caps: list[str]
    builders: list[list[str]]
    talents: list[str | None]
    memories: list[str]  # what each talent keeps, as in the brackets of the position
    offer: list[str]
    no_climb: bool
    box: dict[str, int] | None


class Token(TypedDict):
    """What a talent has on a square. A badge with a `figure` shows that in place of its glyph."""

    talent: str
    seat: int
    square: str
    label: Words
    figure: int | None
    look: Look


class Scene(TypedDict):
    wins: list[list[str]]  # where each seat could move or build and win
    shortages: list[Words]
    tokens: list[Token]
    statuses: list[Words | None]
    barred: str | None  # the point of the compass toward which nobody may step


class Forced(TypedDict):
    """A builder that changes place without a step. It is new, or is removed, where one is None."""

    seat: int
    source: str | None
    to: str | None


class Show(TypedDict, total=False):
    """What one action does to the board, as the page previews and animates it."""

    source: str  # of a move
    to: str
    wraps: list[int]  # the files and ranks that a move goes, if it is over an edge of the board
    on: str  # a square that is built on, or that loses tiers
    level: int
    cap: bool
    picks: str  # the square that a power is used on
    heading: str  # the point of the compass that a button stands for
    wins: bool
    spends: bool  # the move uses up a once-a-game power
    denied: bool  # the move would win, but for the rival's talent
    dooms: list[str]  # the rivals that are removed when this step has ended the turn
    forced: list[Forced]  # all at once, after the rest
    tokens: list[Token]  # all of them, if any has changed


class EntryUi(TypedDict):
    pick: NotRequired[str]
    place: NotRequired[str]
    effects: NotRequired[list[Show]]


class Example(TypedDict):
    """The board after a move that shows a talent off."""

    squares: list[str]  # the part of it to draw
    crossed: list[str]
    effects: list[Show]
    heights: list[int]
    caps: list[str]
    builders: list[list[str]]
    tokens: list[Token]
    barred: str | None


class Keeping(TypedDict):
    """What a talent keeps. Its text is a state and then some squares, with a colon between."""

    title: Words
    states: list[tuple[str, Words]]  # the text and the name of each, the default first
    squares: int  # the most
    look: Look  # of a token on one of those


class TalentFacts(TypedDict):
    name: str
    title: Words
    classic: str
    family: str
    power: Words
    ruling: Words
    glyph: str
    example: Example
    builders: int | None  # the most that it can have; None if it gains more
    keeps: Keeping | None
    bans: dict[str, Words]  # why it may not meet each of these


class Odds(TypedDict):
    """Ember's chances to win, in per cent."""

    # By Ember's talent and then Tide's: first no talent, and then the reference's in their order.
    table: list[list[int]]
    fair: list[int]  # the least and the most of an even pairing


class Reference(TypedDict):
    box: dict[str, int]
    talents: list[TalentFacts]
    families: dict[str, Words]
    odds: Odds
    suggested: list[str]  # the pair that the new-game screen starts with
    wins: dict[str, Words]  # how a talent's own win is told, by the result's reason
