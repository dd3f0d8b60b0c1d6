"""One request: who is calling, how they read, and what a route needs from its back end."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from clifftop.api import languages
from clifftop.core.game import Game
from clifftop.core.state import State
from clifftop.games import find
from clifftop.table import tokens
from clifftop.table.access import Caller
from clifftop.table.errors import Stale
from clifftop.table.models import GameState, Progress
from clifftop.table.seating import Moment
from clifftop.table.setup import Setup
from clifftop.table.table import Table

T = TypeVar("T")

_LONGEST_NAME = 60  # with room for what tells two players apart
_ATTEMPTS = 10  # at a change that others keep getting ahead of


class Listed(NamedTuple):
    """What is stored of a game, without its events."""

    id: str
    setup: Setup
    progress: Progress
    updated: float


class Call(ABC):
    """Its reader learns the players' names from the table or the game that it asks for.

    Each method that stores a game also lets the computer answer, and raises `Stale` if another
    change got there first.
    """

    is_our_page = True

    def __init__(self, language: str, token: str | None, seat: str | None) -> None:
        self.language = language
        self.reader = languages.reader_in(language)
        self.caller = Caller(token, seat, self.reader.translations)
        self._named: object = None  # the seats whose names the reader knows

    def game(self, name: str, names: Sequence[str] = ()) -> Game:
        """A seat that `names` leaves out goes by its side."""
        game = find(name)
        given = [*names, *[""] * game.most_players]
        shown = tuple(
            own[:_LONGEST_NAME] or side for own, side in zip(given, game.side_titles, strict=False)
        )
        self._named, self.reader = None, replace(self.reader, names=shown)
        return game

    def at(self, table: Table) -> Table:
        if table.setup.seats is not self._named:
            self._named = table.setup.seats
            self.reader = table.setup.reader(self.caller.translations)
        return table

    async def update(self, game_id: str, change: Callable[[Table], Table]) -> Table:
        """Applies `change` to the newest revision."""

        async def attempt() -> Table:
            table = await self.table(game_id)
            new = change(table)
            return table if new is table else await self.commit(table, new)

        return await retried(attempt)

    async def play(self, table: Table, played: Table) -> Table:
        """Commits a move."""
        return await self.commit(table, played)

    async def latest_view(self, table: Table) -> GameState:
        """As `view`, for a back end that has to look up who is connected."""
        return self.view(table)

    async def caller_with(self, token: str | None) -> Caller:
        """Who this would be with another token."""
        return Caller(token, translations=self.caller.translations)

    def new_seat(self) -> tuple[str, str]:
        """The id of a game to come, and the token of its creator."""
        rng = self.moment().rng
        game_id = tokens.new_id(rng)
        return game_id, self.caller.seat_token(game_id) or tokens.new_token(rng)

    def now(self) -> float:
        return self.moment().now

    @property
    def guests(self) -> Container[str]:
        """The bots on offer besides the games' levels."""
        return ()

    @abstractmethod
    def moment(self) -> Moment: ...

    @abstractmethod
    async def table(self, game_id: str, revision: int | None = None) -> Table:
        """`revision` is the one that the caller saw, if they said."""

    @abstractmethod
    async def listed(self, ids: list[str]) -> Iterable[Listed]:
        """Those of the games that exist."""

    @abstractmethod
    async def create(self, table: Table) -> Table: ...

    @abstractmethod
    async def commit(self, old: Table, new: Table, begun: Table | None = None) -> Table:
        """`begun` is a new game, which is stored with it or not at all."""

    @abstractmethod
    def view(self, table: Table, wanted: str | None = None) -> GameState:
        """The game for this caller. `wanted` takes the place of the seat that they asked for."""

    @abstractmethod
    def prepare(self, game: Game, variant: str) -> bool:
        """Starts readying an engine, and says whether that is done."""

    @abstractmethod
    async def think(self, job: Callable[..., T], state: State, *arguments: Any) -> T:
        """Runs a job that searches `state` with its engine."""

    @abstractmethod
    async def check(self, job: Callable[..., T], *arguments: Any) -> T:
        """Runs a short job of plain Python, for which a player's move is waiting."""

    @abstractmethod
    async def compute(self, job: Callable[..., T], *arguments: Any) -> T:
        """Runs a long job of plain Python."""

    @abstractmethod
    async def replay(self, work: Callable[..., T], *arguments: Any) -> T:
        """Runs work that replays part of a game, and so may hold other callers up."""


async def retried(attempt: Callable[[], Awaitable[T]]) -> T:
    """Runs `attempt` again when another change gets in first."""
    for _ in range(_ATTEMPTS - 1):
        with suppress(Stale):
            return await attempt()
    return await attempt()
