"""One request or socket, answered from the server's store and its bot processes."""

import asyncio
import weakref
from collections.abc import Callable, Container, Coroutine, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from starlette.datastructures import Headers, QueryParams
from starlette.requests import HTTPConnection, Request

from clifftop.api import languages
from clifftop.api.calls import Call, Listed
from clifftop.core.caching import cached_property
from clifftop.core.game import Game
from clifftop.core.messages import Reader, msg
from clifftop.core.state import State
from clifftop.server import limits
from clifftop.server.club import devices, players
from clifftop.server.http.thinking import while_wanted
from clifftop.server.live.site import Site
from clifftop.server.store import statements
from clifftop.server.store.rows import read_data
from clifftop.table import membership, tokens, views
from clifftop.table.access import NO_HELP, Caller, Member
from clifftop.table.errors import Forbidden
from clifftop.table.models import GameState
from clifftop.table.seating import Moment
from clifftop.table.table import Table, position_digest

T = TypeVar("T")

_IN_SCOPE = "clifftop.call"
_NO_QUERY = QueryParams()  # parsing even an empty one shows in the time of a move


class HttpCall(Call):
    def __init__(self, connection: HTTPConnection) -> None:
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        query = connection.query_params if connection.scope["query_string"] else _NO_QUERY
        super().__init__(
            language_asked(connection.headers),
            token.strip()[: tokens.MAX_LENGTH] if scheme.lower() == "bearer" else None,
            query.get("seat"),
        )
        self.connection = connection
        self.site: Site = connection.app.state.site
        self.is_our_page = "ui" in query
        # Weakly, or every request would be a cycle, and wait for the garbage collector.
        connection.scope[_IN_SCOPE] = weakref.ref(self)

    @property
    def request(self) -> Request:
        assert isinstance(self.connection, Request)
        return self.connection

    @cached_property
    def address(self) -> str:
        return address_of(self.connection)

    @property
    def guests(self) -> Container[str]:
        return self.site.guests.offered

    @property
    def member(self) -> Member:
        if self.caller.member is None:
            raise Forbidden(msg("Sign in first: this needs a player’s token."))
        return self.caller.member

    def own(self, player: str) -> Member:
        if self.member.id != player:
            raise Forbidden(msg("Only that player can do this, with their own token."))
        return self.member

    async def identify(self) -> None:
        """Looks up a player's token, or the device that a seat's token was given to."""
        token = self.caller.token
        if token and (tokens.is_of_a_player(token) or tokens.device_of(token)):
            self.caller = replace(await self.caller_with(token), wanted=self.caller.wanted)
            # Otherwise a game that was meant to be a player's would silently be a guest's.
            if self.caller.token is None and self.connection.scope.get("method") == "POST":
                raise Forbidden(devices.SIGNED_OUT)

    async def caller_with(self, token: str | None) -> Caller:
        member, store = None, self.site.store
        if token and tokens.is_of_a_player(token):
            member = await store.read(devices.member_with, token)
            token = token if member else None
        elif token and (device := tokens.device_of(token)):
            token = token if await store.read(devices.living, [device]) else None
        return Caller(token, None, self.caller.translations, member)

    def moment(self) -> Moment:
        return self.site.games.moment()

    def now(self) -> float:
        return self.site.games.pulse.now()

    async def table(self, game_id: str, revision: int | None = None) -> Table:
        return self.at(await self.site.games.get(game_id, revision))

    async def listed(self, ids: list[str]) -> Iterable[Listed]:
        rows = await self.site.store.read(statements.rows_of, ids) if ids else ()
        read = ((row, read_data(row.data)) for row in rows)
        return [Listed(row.id, data.setup, data.summary, row.updated) for row, data in read]

    async def create(self, table: Table) -> Table:
        for seat in table.setup.seats:
            if seat.reserved:
                await self.site.store.read(players.find, seat.reserved)
        held = membership.held(table.setup, self.caller.member)
        return await self.site.create(replace(table, setup=held), self.address)

    async def commit(self, old: Table, new: Table, begun: Table | None = None) -> Table:
        site = self.site
        if begun is None:
            return self._considered(await site.games.commit(old, new))
        with site.admitted(begun, self.address):
            table = await site.games.commit(old, new, begun)
        site.open(await site.games.get(begun.id), self.address)
        return table

    async def play(self, table: Table, played: Table) -> Table:
        return self._considered(await self.site.games.commit(table, played, is_move=True))

    def view(
        self, table: Table, wanted: str | None = None, elsewhere: views.Presence | None = None
    ) -> GameState:
        site, caller = self.site, self.caller
        if wanted is not None:
            caller = Caller(caller.token, wanted, caller.translations, caller.member)
        present, now = site.audience.presence(table.id, elsewhere), site.games.now()
        if not self.is_our_page:
            return views.game_state(table, caller, present, now)
        compiling = site.computer.is_compiling_for(table)
        return views.snapshot(table, caller, present, now, build=site.build, compiling=compiling)

    async def latest_view(self, table: Table) -> GameState:
        return self.view(table, elsewhere=await self.site.audience.elsewhere(table))

    def prepare(self, game: Game, variant: str) -> bool:
        return self.site.engines.prepare(game, variant).done()

    async def think(self, job: Callable[..., T], state: State, *arguments: Any) -> T:
        """No help is given with an online game that still runs."""
        if await self.site.store.read(statements.is_live, position_digest(state)):
            raise Forbidden(NO_HELP)
        return await self._waited(self.site.engines.search(self.address, job, state, *arguments))

    async def check(self, job: Callable[..., T], *arguments: Any) -> T:
        return await self._waited(self.site.engines.check(self.address, job, *arguments))

    async def compute(self, job: Callable[..., T], *arguments: Any) -> T:
        return await self._waited(self.site.engines.compute(self.address, job, *arguments))

    async def replay(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.to_thread(work, *arguments)

    def _considered(self, table: Table) -> Table:
        self.site.computer.consider(table, self.address)
        return table

    async def _waited(self, work: Coroutine[Any, Any, T]) -> T:
        return await while_wanted(work, self.request, self.site.engines.stopping)


def address_of(connection: HTTPConnection) -> str:
    return limits.address_key(connection.client.host if connection.client else None)


def language_asked(headers: Headers) -> str:
    return languages.language_of(",".join(headers.getlist("accept-language")))


def reader_of(connection: HTTPConnection) -> Reader:
    """For an error, which may come before any route has been reached."""
    call: HttpCall | None = connection.scope.get(_IN_SCOPE, lambda: None)()
    return call.reader if call else languages.reader_in(language_asked(connection.headers))
