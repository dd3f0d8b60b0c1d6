"""The JSON of the things that every game has. `Words` become strings when they are encoded."""

from typing import Annotated, NotRequired, TypedDict

from clifftop.core.messages import Text
from clifftop.core.state import GameJson


class Step(TypedDict):
    """One tap. Empty fields are left out."""

    kind: str
    target: NotRequired[str]
    text: NotRequired[str]
    then: NotRequired[int]  # an index into the list of choices, or -1 for one still to be fetched
    label: NotRequired[Text]
    show: NotRequired[GameJson]


class Refusal(TypedDict):
    """Why some targets are not on offer."""

    targets: list[str]
    why: Text


class Choice(TypedDict):
    """The taps on offer at one point of a move."""

    prompt: Text
    steps: list[Step]
    distinct: NotRequired[bool]
    refusals: NotRequired[list[Refusal]]


class Result(TypedDict):
    winner: Annotated[int | None, "A seat, or null if nobody won."]
    reason: str


class Spoken(TypedDict, total=False):
    """The places that some words refer to, and those words with the places' names put in."""

    places: list[str]
    spoken: str


class Entry(TypedDict):
    """One event, as one viewer may know it."""

    seat: int
    move: str
    text: Annotated[str, "For people, in the reader’s language."]
    ui: Annotated[GameJson, "Private to our page."]
