"""How to play, as the page is sent it."""

from typing import Literal, TypedDict

from clifftop.core.messages import Text, Words
from clifftop.core.options import Options


class ParagraphBlock(TypedDict):
    kind: Literal["paragraph"]
    text: Text


class ListBlock(TypedDict):
    kind: Literal["list"]
    items: list[Text]
    numbered: bool


class TableBlock(TypedDict):
    kind: Literal["table"]
    heads: list[Text]
    rows: list[list[Text]]


class Figure(TypedDict):
    """The game's page draws it by its `key`, and `names` are the talents or cards in it."""

    key: str
    names: list[str]
    caption: Text


class FiguresBlock(TypedDict):
    kind: Literal["figures"]
    figures: list[Figure]


class GalleryBlock(TypedDict):
    """A figure with no caption, as wide as the page."""

    kind: Literal["gallery"]
    key: str
    names: list[str]


Block = ParagraphBlock | ListBlock | TableBlock | FiguresBlock | GalleryBlock


class PageChapter(TypedDict):
    title: Text
    fine_print: bool
    blocks: list[Block]


class MeasuredMatch(TypedDict):
    """A match between levels, by their titles. `wins` are the first one's."""

    players: list[Words]
    options: Options
    games: int
    wins: int


class HowToPlay(TypedDict):
    """`method` says how the `matches` were played."""

    chapters: list[PageChapter]
    matches: list[MeasuredMatch]
    method: Words | None
