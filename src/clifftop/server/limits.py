"""The stated limits. docs/formats.md lists them."""

import functools
import ipaddress
import math
import sys
import time
from collections import OrderedDict

from clifftop.api.errors import OverLimit
from clifftop.core.messages import msg

# On Windows, asyncio's default loop stops listening for good if a connection is reset while it is
# being accepted. We use the selector loop there, which fails if it has to watch over 512 sockets.
USES_SELECT = sys.platform == "win32"
CONNECTIONS, SOCKETS = (500, 400) if USES_SELECT else (15_000, 10_000)  # in one process
CONNECTIONS_PER_ADDRESS = 300
HEADER_BYTES = 32 * 1024
PIPELINED_REQUESTS = 100
REQUEST_SECONDS = 20
IDLE_SECONDS = 75
UNREAD_BYTES, UNREAD_SECONDS = 1024 * 1024, 20
BODY_BYTES = 16 * 1024
SOCKET_MESSAGE_BYTES = 1024
SOCKETS_PER_ADDRESS = 200
SPECTATORS_PER_GAME = 200
NEW_GAMES_AT_ONCE, NEW_GAME_SECONDS = 120, 5  # for one address: so many, then one every so often
QUEUED_THINKING, QUEUED_THINKING_PER_ADDRESS = 200, 32  # of each kind of work

_ADDRESSES_KEPT = 50_000


@functools.lru_cache(maxsize=4096)
def address_key(host: str | None) -> str:
    """One IPv6 household has a whole /64 to itself."""
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host or ""
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


class NewGameLimit:
    """A token bucket for each address, kept as the time at which it will be full again."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, address: str) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(address, now), now) + NEW_GAME_SECONDS
        if (wait := full_at - now - NEW_GAMES_AT_ONCE * NEW_GAME_SECONDS) > 1e-6:
            seconds = math.ceil(wait)
            words = msg("Too many new games from here. Try again in {seconds} s.", seconds=seconds)
            raise OverLimit(words, seconds)
        self._full_at[address] = full_at
        self._full_at.move_to_end(address)
        if len(self._full_at) > _ADDRESSES_KEPT:
            self._full_at.popitem(last=False)
