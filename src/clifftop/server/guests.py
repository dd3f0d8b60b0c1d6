"""The bots that a host offers with --bot."""

import logging
import random
import secrets
from collections.abc import Iterable

from clifftop.core.events import Event, Forfeit
from clifftop.core.plugins import Plugin
from clifftop.core.state import State
from clifftop.server.pool import JobFailed, Lane

log = logging.getLogger("clifftop")

_GUEST_SECONDS = 30


class Guests:
    def __init__(self, bots: Iterable[str]) -> None:
        self.offered = {f"bot:{plugin.name}": plugin for plugin in map(Plugin.find, bots)}
        self._lane = Lane(2)

    async def choose(self, kind: str, seat: int, seen: State) -> Event:
        seed = secrets.randbelow(10**9)
        try:
            return await self._lane.run(
                _choose, seen, self.offered[kind], seed, seconds=_GUEST_SECONDS
            )
        except (JobFailed, ValueError) as failure:
            log.error(
                "%s resigns, because it failed.\n%s\nPosition: %s\nSeed: %s",
                kind,
                failure,
                seen,
                seed,
            )
            return Forfeit(seat, "resigned")

    def close(self) -> None:
        self._lane.close()


def _choose(state: State, plugin: Plugin, seed: int) -> str:
    random.seed(seed)
    move = plugin.load()().choose(state)
    try:
        state.play(move)
    except ValueError as error:
        raise RuntimeError(f"It played {move!r}, which is not legal. {error}") from None
    return move
