"""How a request gets the computer's help. None is given with an online game that still runs."""

from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import Request

from clifftop.core.game import Game
from clifftop.core.state import State
from clifftop.server.errors import Refusal
from clifftop.server.routes.common import (
    site_of,
)
from clifftop.server.table import Table

T = TypeVar("T")

_NO_HELP = "The computer gives no help with an online game until it is over."
# Earlier positions come up in so many games that studying them is no help with one.
_OPENING_EVENTS = 6


def refuse_if_live(table: Table) -> None:
    if table.setup.is_online and table.status != "over":
        raise Refusal(403, _NO_HELP)


async def position_to_search(request: Request, game: Game, text: str) -> State:
    state = game.rules.parse(text)
    for table in site_of(request).tables.in_memory():
        if len(table.events) > _OPENING_EVENTS and table.setup.is_online and table.state == state:
            refuse_if_live(table)
    return state


async def think(request: Request, job: Callable[..., T], state: State, *arguments: Any) -> T:
    """Runs a job that searches `state`."""
    return await site_of(request).engines.help(job, state, *arguments)
