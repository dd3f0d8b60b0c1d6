"""All that is stored about a game besides its events. Its JSON is a stored format."""

import functools
import unicodedata
from dataclasses import dataclass

import msgspec

from clifftop.core.game import Game
from clifftop.core.options import Options
from clifftop.core.parts import Birthday
from clifftop.core.state import Json, State
from clifftop.games import GAMES
from clifftop.server.clock import Clock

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
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def next_game(self) -> str | None:
        """The id of the rematch, once it has begun."""
        return None if self.rematch_waits else self.rematch

    @property
    def is_online(self) -> bool:
        return any(seat.kind == FRIEND for seat in self.seats)

    @property
    def names(self) -> list[str]:
        """No two alike: a second Sam is "Sam (2)", and stays so through a series."""
        names, taken = list(self.rules.sides[: len(self.seats)]), set[str]()
        for number in sorted(range(len(names)), key=self.origin_of):
            seat = self.seats[number]
            name = wanted = seat.name or (seat.colour.title() if seat.colour else names[number])
            copies = 1
            while (key := _as_read(name)) in taken:
                copies += 1
                name = f"{wanted} ({copies})"
            names[number] = name
            taken.add(key)
        return names

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.is_computer]

    def origin_of(self, number: int) -> int:
        origin = self.seats[number].origin
        return number if origin is None else origin

    def seats_of(self, hashed_token: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.token and seat.token == hashed_token]

    def start(self) -> State | None:
        if self.position is not None:
            return self.rules.rules.parse(self.position)
        return None if self.seed is None else self.rules.new(self.options, int(self.seed))


@functools.lru_cache(maxsize=8192)
def _as_read(name: str) -> str:
    """Names that differ only in case, width or unseen characters read alike."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if unicodedata.category(c) != "Cf")


def write_data(setup: Setup, summary: Json) -> str:
    """`summary` lets a list of games be shown without replaying them."""
    return msgspec.json.encode({"setup": setup, "summary": summary}).decode()


def read_data(data: str) -> tuple[Setup, Json]:
    stored = msgspec.json.decode(data)
    fields, clock = stored["setup"], stored["setup"]["clock"]
    seats = (
        Seat(**seat | {"birthday": seat["birthday"] and tuple(seat["birthday"])})
        for seat in fields["seats"]
    )
    if clock is not None:
        clock = Clock(**clock | {"left": tuple(clock["left"]), "seated": tuple(clock["seated"])})
    return Setup(**fields | {"seats": tuple(seats), "clock": clock}), stored["summary"]
