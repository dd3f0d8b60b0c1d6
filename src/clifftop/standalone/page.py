"""What the table's worker asks of the page, which has the browser's store and the downloads."""

from collections.abc import Awaitable, Callable
from typing import Any

from clifftop.api.errors import Unavailable

# It takes the name of one of `services` in web/standalone/backend.js, and text, numbers or bytes.
# Its answer has a `value`, or else `trouble`: words that are in the player's language already.
Channel = Callable[..., Awaitable[Any]]


class Page:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    async def ask(self, service: str, *arguments: str | int | bytes) -> Any:
        answer = await self._channel(service, *arguments)
        if answer.trouble:
            raise Unavailable(answer.trouble)
        return answer.value
