"""One server process's parts, wired together."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from clifftop.games import GAMES
from clifftop.server import limits
from clifftop.server.bots.engines import Engines
from clifftop.server.bots.guests import Guests
from clifftop.server.club import topics
from clifftop.server.club.lobby import Lobby
from clifftop.server.club.push.sender import Sender
from clifftop.server.limits import Rate, RateLimit
from clifftop.server.live.audience import Audience
from clifftop.server.live.computer import Computer
from clifftop.server.live.games import GameRepository
from clifftop.server.live.news import News
from clifftop.server.live.upkeep import Upkeep
from clifftop.server.settings import Settings
from clifftop.server.store import database, feed, statements
from clifftop.server.store.store import Store
from clifftop.table.errors import Refusal
from clifftop.table.table import Table


class Site:
    def __init__(self, settings: Settings, build: str) -> None:
        self.settings = settings
        self.build = build  # of the page's files
        self.store = Store(database.read_url(settings.db))
        self.games = GameRepository(self.store)
        self.engines = Engines(settings.workers, settings.rate_limit)
        self.guests = Guests(settings.bots)
        self.computer = Computer(self.games, self.engines, self.guests)
        self.audience = Audience(self.games, settings.rate_limit)
        self.news, self.lobby = News(), Lobby()
        self._rate_limits: dict[Rate, RateLimit] = {}
        self.engines.on_ready = self._announce_engine

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        upkeep = Upkeep(self.games, self.audience, self.computer, self.settings.keep_days)
        await upkeep.start()
        first_game, alone = next(iter(GAMES.values())), self.settings.workers == 1
        chores = (
            feed.follow(self.store, self._heard, self._missed, alone),
            upkeep.beat(),
            upkeep.sweep(),
            upkeep.clear(),
            Sender(self.store, self.settings.push_services, self.audience.connected).run(),
            self.engines.wake(),
        )
        tasks = [asyncio.create_task(chore) for chore in chores]
        self.engines.prepare(first_game, first_game.engine.VARIANTS[0])
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self.computer.close()
            self.engines.close()
            self.guests.close()
            with suppress(Refusal):
                await self.store.write(statements.sign_off, self.store.server)
            await self.store.close()

    async def create(self, table: Table, address: str) -> Table:
        with self.admitted(table, address):
            stored = await self.games.create(table)
        return self.open(stored, address)

    @contextmanager
    def admitted(self, table: Table, address: str) -> Iterator[None]:
        """Refuses a new game for which there is no room, and holds its place while it is stored."""
        with self.computer.admitted(table, address):
            self.spend(limits.NEW_GAMES, address)
            if table.setup.listed or any(seat.reserved for seat in table.setup.seats):
                self.spend(limits.OPEN_OFFERS, address)
            yield

    def open(self, table: Table, address: str) -> Table:
        """Gets the computer going in a game that has just been stored."""
        self.computer.warm_up(table)
        self.computer.consider(table, address)
        return table

    def spend(self, rate: Rate, address: str) -> None:
        if self.settings.rate_limit:
            self._rate_limits.setdefault(rate, RateLimit(rate)).spend(address)

    def _heard(self, subject: str, revision: int) -> None:
        if subject == topics.REVOKED:
            self.audience.dismiss_revoked()
        elif topics.is_topic(subject):
            self.news.heard(subject)
        else:
            self.audience.heard(subject, revision)

    def _missed(self) -> None:
        self.audience.reread_all()
        self.news.tell_all()

    def _announce_engine(self) -> None:
        for room in self.audience.rooms.values():
            if any(seat.is_computer for seat in room.table.setup.seats):
                room.wake()
