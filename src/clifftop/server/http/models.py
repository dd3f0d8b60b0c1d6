"""The JSON that only a server takes and gives."""

from typing import Literal, NotRequired, TypedDict

from clifftop.api.models import Problem
from clifftop.table.models import Snapshot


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


class ErrorMessage(Problem):
    """The last message on a socket that is refused."""

    type: Literal["error"]
