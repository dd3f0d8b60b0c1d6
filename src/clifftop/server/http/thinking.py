"""How a request gets the computer's help. None is given with an online game that still runs."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from clifftop.core.messages import msg
from clifftop.core.state import State
from clifftop.server.errors import Unavailable
from clifftop.server.http.calls import Call
from clifftop.server.store import statements
from clifftop.table.access import NO_HELP
from clifftop.table.errors import Forbidden
from clifftop.table.table import position_digest

T = TypeVar("T")


async def think(call: Call, job: Callable[..., T], state: State, *arguments: Any) -> T:
    """Runs a job that searches `state` with its engine."""
    if await call.site.store.read(statements.is_live, position_digest(state)):
        raise Forbidden(NO_HELP)
    search = call.site.engines.search(call.address, job, state, *arguments)
    return await _while_wanted(call, search)


async def check(call: Call, job: Callable[..., T], *arguments: Any) -> T:
    """Runs a short job of plain Python, for which a player's move is waiting."""
    work = call.site.engines.check(call.address, job, *arguments)
    return await _while_wanted(call, work)


async def compute(call: Call, job: Callable[..., T], *arguments: Any) -> T:
    """Runs a long job of plain Python."""
    work = call.site.engines.compute(call.address, job, *arguments)
    return await _while_wanted(call, work)


async def _while_wanted(call: Call, work: Coroutine[Any, Any, T]) -> T:
    """Drops the work when the client goes or the server stops."""
    answer = asyncio.create_task(work)
    stopping = asyncio.create_task(call.site.engines.stopping.wait())
    tasks = answer, stopping, asyncio.create_task(_until_gone(call))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if answer.done():
            return answer.result()
        # A client that has gone never reads this.
        raise Unavailable(msg("The server is stopping. Try again soon."), 5)
    finally:
        for task in tasks:
            task.cancel()


async def _until_gone(call: Call) -> None:
    while (await call.request.receive())["type"] != "http.disconnect":
        pass
