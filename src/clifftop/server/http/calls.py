"""One request or socket: who is calling, what they ask about, and how they read."""

from collections.abc import Callable
from dataclasses import replace

from starlette.datastructures import QueryParams
from starlette.requests import HTTPConnection, Request

from clifftop.core.game import Game
from clifftop.core.messages import Reader
from clifftop.games import find
from clifftop.server import limits
from clifftop.server.http import languages
from clifftop.server.live.site import Site
from clifftop.table import tokens, views
from clifftop.table.access import Caller
from clifftop.table.models import GameState
from clifftop.table.table import Table

_IN_SCOPE = "clifftop.call"
_NO_QUERY = QueryParams()  # parsing even an empty one shows in the time of a move


class Call:
    """Its reader learns the players' names from the table or the game that it asks for."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.site: Site = connection.app.state.site
        self.language = languages.language_asked(connection.headers)
        self.reader = languages.reader_in(self.language)
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        query = connection.query_params if connection.scope["query_string"] else _NO_QUERY
        self.caller = Caller(
            token.strip()[: tokens.MAX_LENGTH] if scheme.lower() == "bearer" else None,
            query.get("seat"),
            self.reader.translations,
        )
        self.is_our_page = "ui" in query
        connection.scope[_IN_SCOPE] = self

    @property
    def request(self) -> Request:
        assert isinstance(self.connection, Request)
        return self.connection

    @property
    def address(self) -> str:
        client = self.connection.client
        return limits.address_key(client.host if client else None)

    def game(self, name: str) -> Game:
        game = find(name)
        self.reader = replace(self.reader, names=game.side_titles)
        return game

    async def table(self, game_id: str, revision: int | None = None) -> Table:
        """`revision` is the one that the caller saw, if they said."""
        return self.at(await self.site.games.get(game_id, revision))

    async def update(self, game_id: str, change: Callable[[Table], Table]) -> Table:
        """Stores a change to the newest revision, and lets the computer answer it."""
        table = await self.site.games.update(game_id, lambda table: change(self.at(table)))
        self.site.computer.consider(table, self.address)
        return table

    def at(self, table: Table) -> Table:
        self.reader = table.setup.reader(self.caller.translations)
        return table

    def view(
        self, table: Table, wanted: str | None = None, elsewhere: views.Presence | None = None
    ) -> GameState:
        """The game for this caller. `wanted` takes the place of the seat that they asked for."""
        site, caller = self.site, self.caller
        if wanted is not None:
            caller = Caller(caller.token, wanted, caller.translations)
        present, now = site.audience.presence(table.id, elsewhere), site.games.now()
        if not self.is_our_page:
            return views.game_state(table, caller, present, now)
        compiling = site.computer.is_compiling_for(table)
        return views.snapshot(table, caller, present, now, build=site.build, compiling=compiling)


def reader_of(connection: HTTPConnection) -> Reader:
    """For an error, which may come before any route has been reached."""
    call: Call | None = connection.scope.get(_IN_SCOPE)
    return (
        call.reader if call else languages.reader_in(languages.language_asked(connection.headers))
    )
