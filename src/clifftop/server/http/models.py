"""The JSON that only a server takes and gives."""

from typing import Annotated, Literal, NotRequired, TypedDict

from clifftop.table.models import Snapshot


class Problem(TypedDict):
    detail: Annotated[str, "For a player, in the reader’s language."]


class Health(TypedDict):
    status: Literal["ok"]


class Link(TypedDict):
    """To be drawn as a QR code, which comes back as rows of 0 and 1."""

    link: str


class Messages(TypedDict):
    """The catalogue of the reader's language. For English it has no messages."""

    language: str
    messages: dict[str, list[str]]  # the forms of each text; a context and U+0004 may come first
    plural_forms: list[int]  # the index of the form for each count from 0 to 199


class Greeting(TypedDict):
    """The first message on a socket."""

    token: NotRequired[str | None]
    seat: NotRequired[int | str | None]
    language: NotRequired[str | None]
    ui: NotRequired[bool | int | None]


class GameMessage(Snapshot):
    type: Literal["game"]


class PingMessage(TypedDict):
    type: Literal["ping"]


class ErrorMessage(Problem):
    """The last message on a socket that is refused."""

    type: Literal["error"]
