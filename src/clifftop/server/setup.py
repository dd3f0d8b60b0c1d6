"""All that is stored about a game besides its events. Its JSON is a stored format."""

from dataclasses import dataclass

import orjson

from clifftop.core.game import Birthday, Game
from clifftop.core.options import Options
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

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def is_online(self) -> bool:
        return any(seat.kind == FRIEND for seat in self.seats)

    @property
    def names(self) -> list[str]:
        return [
            seat.name or (seat.colour.title() if seat.colour else side)
            for seat, side in zip(self.seats, self.rules.sides, strict=False)
        ]

    def seats_of(self, hashed_token: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.token and seat.token == hashed_token]

    def start(self) -> State | None:
        if self.position is not None:
            return self.rules.rules.parse(self.position)
        return None if self.seed is None else self.rules.new(self.options, int(self.seed))


def write_data(setup: Setup, summary: Json) -> str:
    """`summary` lets a list of games be shown without replaying them."""
    return orjson.dumps({"setup": setup, "summary": summary}).decode()


def read_data(data: str) -> tuple[Setup, Json]:
    stored = orjson.loads(data)
    fields, clock = stored["setup"], stored["setup"]["clock"]
    seats = (
        Seat(**seat | {"birthday": seat["birthday"] and tuple(seat["birthday"])})
        for seat in fields["seats"]
    )
    if clock is not None:
        clock = Clock(**clock | {"left": tuple(clock["left"]), "seated": tuple(clock["seated"])})
    return Setup(**fields | {"seats": tuple(seats), "clock": clock}), stored["summary"]
