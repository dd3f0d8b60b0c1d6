"""The JSON that is about no game."""

from typing import Annotated, TypedDict


class Problem(TypedDict):
    detail: Annotated[str, "For a player, in the reader’s language."]


class Link(TypedDict):
    """To be drawn as a QR code, which comes back as rows of 0 and 1."""

    link: str


class Messages(TypedDict):
    """The catalogue of the reader's language. For English it has no messages."""

    language: str
    messages: dict[str, list[str]]  # the forms of each text; a context and U+0004 may come first
    plural_forms: list[int]  # the index of the form for each count from 0 to 199
