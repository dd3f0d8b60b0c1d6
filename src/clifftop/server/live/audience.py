"""Who is watching each game, on this server and on the others."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from clifftop.api.errors import NoSuchGame, OverLimit
from clifftop.core.messages import msg
from clifftop.server import limits, metrics
from clifftop.server.club import devices
from clifftop.server.live.bulletins import Bulletin
from clifftop.server.live.games import GameRepository
from clifftop.server.store import statements
from clifftop.table.errors import Forbidden, Refusal
from clifftop.table.table import Table
from clifftop.table.views import Presence

_GATHER_SECONDS = 0.1  # arrivals and departures are stored together


@dataclass(eq=False, slots=True)
class Watcher:
    seats: Callable[[Table], list[int]]  # a seat can be taken or left with the socket open
    tell: Callable[["Room"], None]  # that something may have changed
    dismiss: Callable[[Refusal], None]
    device: str | None = None  # a player's, whose revoking ends this


@dataclass(slots=True)
class Room:
    table: Table
    watchers: set[Watcher] = field(default_factory=set)
    elsewhere: Presence = field(default_factory=Presence)
    here: Presence = field(default_factory=Presence)
    # While the watchers are being told: what has been encoded for one, and will do for others.
    encoded: dict[object, bytes] = field(default_factory=dict)
    bulletins: dict[object, Bulletin] = field(default_factory=dict)
    _is_woken: bool = False

    @property
    def present(self) -> Presence:
        here, there = self.here, self.elsewhere
        if not any(there):
            return here
        return Presence(here.seats | there.seats, here.spectators + there.spectators)

    def count(self) -> None:
        held = [watcher.seats(self.table) for watcher in self.watchers]
        seats = {seat for own in held for seat in own}
        self.here = Presence(sum(1 << seat for seat in seats), held.count([]))

    def wake(self) -> None:
        """Changes that come together are told as one."""
        if not self._is_woken:
            self._is_woken = True
            asyncio.get_running_loop().call_soon(self._tell_all)

    def _tell_all(self) -> None:
        self._is_woken = False
        try:
            for watcher in self.watchers:
                watcher.tell(self)
        finally:
            self.encoded.clear()


class Audience:
    def __init__(self, games: GameRepository, limit_addresses: bool) -> None:
        self._games, self._store, self._limit_addresses = games, games.store, limit_addresses
        self.rooms: dict[str, Room] = {}
        self._addresses = Counter[str]()
        self._sockets = 0
        self._unsaved: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        games.listeners.append(self._show)

    @contextmanager
    def admitted(self, address: str) -> Iterator[None]:
        crowded = self._limit_addresses and self._addresses[address] >= limits.SOCKETS_PER_ADDRESS
        if crowded:
            raise OverLimit(
                msg("Too many games are open from your network. Close some tabs, and try again.")
            )
        if self._sockets >= limits.SOCKETS:
            raise OverLimit(msg("The server has too many games open just now. Try again soon."))
        self._count(address, 1)
        try:
            yield
        finally:
            self._count(address, -1)

    @contextmanager
    def watching(self, table: Table, watcher: Watcher) -> Iterator[Room]:
        room = self.rooms.setdefault(table.id, Room(table))
        if not watcher.seats(table) and room.here.spectators >= limits.SPECTATORS_PER_GAME:
            raise OverLimit(msg("This game has no room for more spectators. Try again soon."))
        room.watchers.add(watcher)
        self._show(table)
        self._moved(room)
        try:
            yield room
        finally:
            room.watchers.discard(watcher)
            self._moved(room)
            if not room.watchers:
                del self.rooms[table.id]

    async def elsewhere(self, table: Table) -> Presence:
        if not table.setup.is_online:
            return Presence()
        return await self._store.read(statements.presence_elsewhere, self._store.server, table.id)

    def presence(self, game_id: str, elsewhere: Presence | None = None) -> Presence:
        room = self.rooms.get(game_id)
        return room.present if room else elsewhere or Presence()

    def heard(self, game_id: str, revision: int) -> None:
        room = self.rooms.get(game_id)
        if room is not None and (revision == 0 or revision > room.table.revision):
            self._spawn(self._reread(room, presence=revision == 0))

    def dismiss_revoked(self) -> None:
        self._spawn(self._dismiss_revoked())

    async def _dismiss_revoked(self) -> None:
        watchers = [each for room in self.rooms.values() for each in room.watchers if each.device]
        with suppress(Refusal):
            ids = {each.device for each in watchers}
            living = await self._store.read(devices.living, ids) if ids else ()
            for watcher in watchers:
                if watcher.device not in living:
                    watcher.dismiss(Forbidden(devices.SIGNED_OUT))

    async def connected(self, game_id: str) -> int:
        """The mask of the seats that have the game open, on any server."""
        elsewhere = await self._store.read(
            statements.presence_elsewhere, self._store.server, game_id
        )
        return self.presence(game_id, elsewhere).seats

    def reread_all(self) -> None:
        async def one_by_one() -> None:
            await self._dismiss_revoked()
            for room in list(self.rooms.values()):
                await self._reread(room, presence=True)

        self._spawn(one_by_one())

    async def save_presence(self) -> None:
        ids, self._unsaved = self._unsaved, set()
        here = {id_: self.rooms[id_].here if id_ in self.rooms else Presence() for id_ in ids}
        try:
            if here:
                await self._store.write(statements.set_presence, self._store.server, here)
        except Refusal:
            self._unsaved |= ids

    async def _reread(self, room: Room, presence: bool) -> None:
        # If the store is down, everything is read again when it is back.
        with suppress(Refusal):
            try:
                await self._games.get(room.table.id)
            except NoSuchGame:
                for watcher in room.watchers:
                    watcher.dismiss(NoSuchGame())
            if presence and (elsewhere := await self.elsewhere(room.table)) != room.elsewhere:
                room.elsewhere = elsewhere
                room.wake()

    def _show(self, table: Table) -> None:
        room = self.rooms.get(table.id)
        if room is not None and table.revision > room.table.revision:
            seats, room.table = room.table.setup.seats, table
            room.wake()
            if table.setup.seats != seats:
                self._moved(room)

    def _moved(self, room: Room) -> None:
        room.count()
        room.wake()
        if room.table.setup.is_online:
            if not self._unsaved:
                loop = asyncio.get_running_loop()
                loop.call_later(_GATHER_SECONDS, lambda: self._spawn(self.save_presence()))
            self._unsaved.add(room.table.id)

    def _count(self, address: str, change: int) -> None:
        self._sockets += change
        self._addresses[address] += change
        if not self._addresses[address]:
            del self._addresses[address]
        metrics.SOCKETS.inc(change)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
