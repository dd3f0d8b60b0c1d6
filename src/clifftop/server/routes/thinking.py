"""How a request gets the computer's help. None is given with an online game that still runs."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from fastapi import Request

from clifftop.core.state import State
from clifftop.server.errors import Refusal
from clifftop.server.routes.common import address_of, site_of
from clifftop.server.store import statements
from clifftop.server.table import Table, position_digest

T = TypeVar("T")

_NO_HELP = "The computer gives no help with an online game until it is over."


def refuse_if_live(table: Table) -> None:
    if table.setup.is_online and table.status != "over":
        raise Refusal(403, _NO_HELP)


async def think(request: Request, job: Callable[..., T], state: State, *arguments: Any) -> T:
    """Runs a job that searches `state` with its engine."""
    site = site_of(request)
    if await site.store.read(statements.is_live, position_digest(state)):
        raise Refusal(403, _NO_HELP)
    search = site.engines.search(address_of(request), job, state, *arguments)
    return await _while_wanted(request, search)


async def glance(request: Request, job: Callable[..., T], *arguments: Any) -> T:
    """Runs a short job of plain Python, for which a player's move is waiting."""
    work = site_of(request).engines.glance(address_of(request), job, *arguments)
    return await _while_wanted(request, work)


async def compute(request: Request, job: Callable[..., T], *arguments: Any) -> T:
    """Runs a long job of plain Python."""
    work = site_of(request).engines.compute(address_of(request), job, *arguments)
    return await _while_wanted(request, work)


async def _while_wanted(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Drops the work when the client goes or the server stops."""
    answer = asyncio.create_task(work)
    stopping = asyncio.create_task(site_of(request).engines.stopping.wait())
    tasks = answer, stopping, asyncio.create_task(_until_gone(request))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if answer.done():
            return answer.result()
        # A client that has gone never reads this.
        raise Refusal(503, "The server is stopping. Try again soon.", 5)
    finally:
        for task in tasks:
            task.cancel()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
