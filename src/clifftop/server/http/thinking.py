"""Waits for the computer's help, but only while somebody wants it."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from starlette.requests import Request

from clifftop.api.errors import Unavailable
from clifftop.core.messages import msg

T = TypeVar("T")


async def while_wanted(work: Coroutine[Any, Any, T], request: Request, stop: asyncio.Event) -> T:
    """Drops the work when the client goes or the server stops."""
    answer = asyncio.create_task(work)
    tasks = answer, asyncio.create_task(stop.wait()), asyncio.create_task(_until_gone(request))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if answer.done():
            return answer.result()
        # A client that has gone never reads this.
        raise Unavailable(msg("The server is stopping. Try again soon."), 5)
    finally:
        for task in tasks:
            task.cancel()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
