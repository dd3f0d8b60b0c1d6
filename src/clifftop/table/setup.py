"""All that is stored about a game besides its events. Its JSON is a stored format."""

from dataclasses import dataclass
from gettext import NullTranslations

from clifftop.core.messages import ENGLISH, Reader
from clifftop.core.options import Options
from clifftop.core.parts import Birthday
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.table import names, tokens
from clifftop.table.clock import Clock

HUMAN, FRIEND = "human", "friend"


@dataclass(frozen=True, slots=True)
class Seat:
    kind: str  # HUMAN, FRIEND or a computer level
    token: str | None = None  # hashed
    name: str | None = None
    colour: str | None = None
    birthday: Birthday | None = None  # only until play starts
    score: float = 0  # from the earlier games of a series of rematches
    origin: int | None = None  # in a rematch, the seat held in the first game of the series
    again: bool | None = None  # the answer to the offer of a rematch

    @property
    def is_computer(self) -> bool:
        return self.kind not in (HUMAN, FRIEND)

    @property
    def is_open(self) -> bool:
        return self.kind == FRIEND and self.token is None


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    options: Options
    seats: tuple[Seat, ...]
    seed: str | None = None  # in decimal, as JSON has no 128-bit numbers; None until play starts
    position: str | None = None  # a start other than the usual one
    invite: str | None = None  # hashed
    draws_lots: bool = False  # the first player is still to be settled
    open_hands: bool = False
    clock: Clock | None = None
    rematch: str | None = None  # the next game's id
    rematch_by: int | None = None
    rematch_waits: bool = False  # it is only offered: no game has that id yet
    cancelled: bool = False

    @property
    def next_game(self) -> str | None:
        """The id of the rematch, once it has begun."""
        return None if self.rematch_waits else self.rematch

    @property
    def is_online(self) -> bool:
        return any(seat.kind == FRIEND for seat in self.seats)

    @property
    def names(self) -> list[str]:
        """In English, as a record has them."""
        return list(map(str, self.reader(ENGLISH.translations).names))

    def reader(self, translations: NullTranslations) -> Reader:
        """One who knows the seats by name. A second Sam stays "Sam (2)" through a series."""
        sides = GAMES[self.game].side_colours
        claims = [
            (seat.name, seat.colour or sides[number], self.origin_of(number))
            for number, seat in enumerate(self.seats)
        ]
        return names.reader_of(tuple(claims), translations)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.is_computer]

    def origin_of(self, number: int) -> int:
        origin = self.seats[number].origin
        return number if origin is None else origin

    def seats_of(self, token: str | None) -> list[int]:
        hashed = token and tokens.hashed(token)
        return [n for n, seat in enumerate(self.seats) if seat.token and seat.token == hashed]

    def start(self) -> State | None:
        game = GAMES[self.game]
        if self.position is not None:
            return game.rules.parse(self.position)
        return None if self.seed is None else game.new(self.options, int(self.seed))
