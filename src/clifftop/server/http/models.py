"""The JSON that only a server takes and gives."""

from typing import Literal, NotRequired, TypedDict

from clifftop.api.models import Problem
from clifftop.table.models import Move, Snapshot


class Health(TypedDict):
    status: Literal["ok"]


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


class MoveMessage(Move):
    type: Literal["move"]


class RefusedMessage(Problem):
    """The answer to a move that was not made."""

    type: Literal["refused"]
    status: int


class NewsMessage(TypedDict):
    """What the socket follows has changed, and is to be fetched again."""

    type: Literal["news"]


class ErrorMessage(Problem):
    """The last message on a socket that is refused."""

    type: Literal["error"]
