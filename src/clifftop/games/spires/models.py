"""The shapes of what Spires sends to the page. Squares are names, and lists go by seat."""

from typing import Literal, NotRequired, TypedDict

from clifftop.core.messages import Words

Phase = Literal["draft", "place", "play", "over"]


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
    """A talent's badge on a square, or a figure in its place."""

    talent: str
    square: str
    label: Words
    figure: int | None


class Scene(TypedDict):
    wins: list[list[str]]  # where each seat could move or build and win
    shortages: list[Words]
    tokens: list[Token]
    statuses: list[Words | None]


class Show(TypedDict, total=False):
    """What one action does to the board, as the page previews and animates it."""

    source: str  # of a move
    to: str
    on: str  # the square that is built on, or that a power is used on
    level: int
    cap: bool
    wins: bool
    builders: list[list[str]]  # all of them, if any was forced, added or removed
    tokens: list[Token]  # all of them, if any has changed


class EntryUi(TypedDict):
    pick: NotRequired[str]
    place: NotRequired[str]
    effects: NotRequired[list[Show]]


class Example(TypedDict):
    squares: list[str]  # the part of the board to draw
    crossed: list[str]
    effects: list[Show]
    after: View
    tokens: list[Token]


class TalentFacts(TypedDict):
    name: str
    title: Words
    classic: str
    power: Words
    ruling: Words
    glyph: str
    example: Example
    builders: int | None  # the most that it can have; None if it gains more
    memory_title: Words | None
    bans: dict[str, Words]  # why it may not meet each of these


class Reference(TypedDict):
    box: dict[str, int]
    talents: list[TalentFacts]
    suggested: list[str]  # the pair that the new-game screen starts with
    wins: dict[str, Words]  # how a talent's own win is told, by the result's reason
