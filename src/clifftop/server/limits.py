"""The stated limits. docs/formats.md and docs/hosting.md list them."""

import functools
import ipaddress
import math
import sys
import time
from collections import OrderedDict
from typing import NamedTuple

from clifftop.api.errors import OverLimit
from clifftop.core.messages import Words, msg, plural, sentences

# On Windows, asyncio's default loop stops listening for good if a connection is reset while it is
# being accepted. We use the selector loop there, which fails if it has to watch over 512 sockets.
USES_SELECT = sys.platform == "win32"
CONNECTIONS, SOCKETS = (500, 400) if USES_SELECT else (18_000, 12_000)  # in one process
CONNECTIONS_PER_ADDRESS = 300
HEADER_BYTES = 32 * 1024
PIPELINED_REQUESTS = 100
REQUEST_SECONDS = 20
IDLE_SECONDS = 75
UNREAD_BYTES, UNREAD_SECONDS = 1024 * 1024, 20
BODY_BYTES = 16 * 1024
SOCKET_MESSAGE_BYTES = 1024
WAITING_MOVES = 8  # on one socket
SOCKETS_PER_ADDRESS = 200
SPECTATORS_PER_GAME = 200
QUEUED_THINKING, QUEUED_THINKING_PER_ADDRESS = 200, 32  # of each kind of work
DEVICES_PER_PLAYER = 20
TOURNAMENTS_PER_ORGANISER = 10  # that are not over
ENTRANTS = {"swiss": 128, "round robin": 64}
SWISS_ROUNDS = 20


class Rate(NamedTuple):
    """For one address: so many at once, and then one every so many seconds."""

    at_once: int
    seconds: int
    words: Words


NEW_GAMES = Rate(120, 5, msg("Too many games have been started from your network."))
# A whole club may share one address.
NEW_PLAYERS = Rate(150, 60, msg("Too many accounts have been made from your network."))
NEW_DEVICES = Rate(150, 20, msg("There have been too many sign-ins from your network."))
OPEN_OFFERS = Rate(60, 30, msg("Too many listed games and challenges have come from your network."))
NEW_TOURNAMENTS = Rate(10, 600, msg("Too many tournaments have been made from your network."))
EXPORTS = Rate(10, 60, msg("Too many exports have been made from your network."))
WRONG_PASSWORDS = Rate(30, 20, msg("Too many wrong passwords have been tried from your network."))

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


class RateLimit:
    """A token bucket for each address, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, address: str) -> None:
        now, (at_once, every, words) = time.monotonic(), self._rate
        full_at = max(self._full_at.get(address, now), now) + every
        if (wait := full_at - now - at_once * every) > 1e-6:
            seconds = math.ceil(wait)
            later = plural("Try again in {count} second.", "Try again in {count} seconds.", seconds)
            raise OverLimit(sentences(words, later), seconds)
        self._full_at[address] = full_at
        self._full_at.move_to_end(address)
        if len(self._full_at) > _ADDRESSES_KEPT:
            self._full_at.popitem(last=False)

    def refund(self, address: str) -> None:
        self._full_at[address] -= self._rate.seconds
