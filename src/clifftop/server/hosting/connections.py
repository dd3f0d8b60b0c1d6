"""Every open TCP connection of this process, held to the limits on their number and time."""

import asyncio
import math
import socket
import struct
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from clifftop.api.errors import OverLimit
from clifftop.core.messages import Words, msg
from clifftop.server import limits
from clifftop.server.http.answers import HttpRefusal
from clifftop.table.errors import Refusal

_SWEEP_SECONDS = 1
_NO_LINGER = struct.pack("ii", 1, 0)


@dataclass(eq=False, slots=True)
class Connection:
    transport: asyncio.Transport
    peer: str
    on_refusal: Callable[[Refusal], None] | None
    # When the client's next request must be whole. Never, while it is being served.
    due: float = math.inf
    # Whose limit it counts toward. A proxy's connection has nobody's until a request says whose.
    address: str | None = None
    is_new: bool = True
    unread_since: float = math.inf

    def refuse(self, refusal: Refusal) -> None:
        self.due = math.inf
        if self.on_refusal:
            self.on_refusal(refusal)
        self.transport.close()

    def reset(self) -> None:
        """A plain close would wait, here and then in the kernel, until the client had read all."""
        with suppress(OSError):
            self.transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGER
            )
        self.transport.abort()


class Connections:
    """Past a limit, the one that has waited longest for a request makes room for the newcomer."""

    def __init__(self, limit_addresses: bool) -> None:
        self._limit_addresses = limit_addresses
        # All are in the order of their latest requests.
        self._all: dict[asyncio.Transport, Connection] = {}
        self._by_address = defaultdict[str, dict[asyncio.Transport, Connection]](dict)
        self._sweep()

    def add(self, connection: Connection) -> None:
        self._all[connection.transport] = connection
        if len(self._all) > limits.CONNECTIONS:
            _make_room(self._all.values(), msg("The server is too busy just now. Try again soon."))

    def count(self, connection: Connection, host: str) -> None:
        """Counts it toward the limit of `host`, as its latest."""
        address, transport = limits.address_key(host), connection.transport
        has_moved = address != connection.address
        self.remove(transport)
        connection.address, group = address, self._by_address[address]
        self._all[transport] = group[transport] = connection
        if self._limit_addresses and has_moved and len(group) > limits.CONNECTIONS_PER_ADDRESS:
            _make_room(
                group.values(),
                msg(
                    "Too many connections are open from your network. Close some tabs, and try"
                    " again."
                ),
            )

    def remove(self, transport: asyncio.Transport) -> None:
        address = self._all.pop(transport).address
        if address is not None:
            del self._by_address[address][transport]
            if not self._by_address[address]:
                del self._by_address[address]

    def _sweep(self) -> None:
        asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
        now = time.monotonic()
        for connection in list(self._all.values()):
            is_unread = connection.transport.get_write_buffer_size() > 0
            connection.unread_since = min(connection.unread_since, now) if is_unread else math.inf
            if now - connection.unread_since >= limits.UNREAD_SECONDS:
                connection.reset()
            elif now >= connection.due:
                seconds = limits.REQUEST_SECONDS
                words = msg("A request must arrive within {seconds} s.", seconds=seconds)
                connection.refuse(HttpRefusal(408, words))
            elif connection.address is None and not connection.is_new:
                # A proxy sends its request at once, so this is a client at the proxy's address.
                self.count(connection, connection.peer)
            connection.is_new = False


def _make_room(connections: Iterable[Connection], why: Words) -> None:
    waiting = next((each for each in connections if each.due < math.inf), None)
    if waiting:
        waiting.refuse(OverLimit(why))
