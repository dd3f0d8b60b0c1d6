"""All that is stored about a game besides its events. Its JSON is a stored format."""

from collections.abc import Container
from dataclasses import dataclass, fields, replace
from gettext import NullTranslations
from operator import attrgetter
from typing import Any

from clifftop.core.messages import ENGLISH, Reader
from clifftop.core.models import Result
from clifftop.core.options import Options
from clifftop.core.parts import Birthday
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.table import names, tokens
from clifftop.table.clock import Clock

HUMAN, FRIEND = "human", "friend"

_KIND, _OFFERS_DRAW = attrgetter("kind"), attrgetter("offers_draw")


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
    player: str | None = None  # the id of the player who holds it, on all their devices
    reserved: str | None = None  # and of the one who is challenged to take it
    offers_draw: bool = False

    @property
    def is_computer(self) -> bool:
        return self.kind not in (HUMAN, FRIEND)

    @property
    def is_open(self) -> bool:
        return self.kind == FRIEND and self.token is None


@dataclass(frozen=True, slots=True)
class Remark:
    seat: int
    phrase: str
    moves: int  # how many had been made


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
    listed: bool = False
    rated: bool = False
    host: str | None = None  # the id of the player who created it
    tournament: str | None = None
    verdict: Result | None = None  # an ending that the rules know nothing of, as an agreed draw
    remarks: tuple[Remark, ...] = ()  # the latest few
    # The first and last of the latest run of revisions that have the same position.
    asides: tuple[int, int] | None = None
    date: str = ""  # on which play started. This and the event are as a record has them.
    event: str = ""

    @property
    def is_called_off(self) -> bool:
        """It ended where the rules would let it go on."""
        return self.cancelled or self.verdict is not None

    @property
    def next_game(self) -> str | None:
        """The id of the rematch, once it has begun."""
        return None if self.rematch_waits else self.rematch

    @property
    def is_online(self) -> bool:
        return FRIEND in map(_KIND, self.seats)

    @property
    def has_draw_offer(self) -> bool:
        return any(map(_OFFERS_DRAW, self.seats))

    @property
    def names(self) -> list[str]:
        """In English, as a record has them."""
        return self.names_in(ENGLISH.translations)

    def names_in(self, translations: NullTranslations) -> list[str]:
        return list(map(str, self.reader(translations).names))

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

    def seats_of(self, token: str | None, player: str | None = None) -> list[int]:
        if player is not None:
            return [n for n, seat in enumerate(self.seats) if seat.player == player]
        hashed = token and tokens.hashed(token)
        return [n for n, seat in enumerate(self.seats) if seat.token and seat.token == hashed]

    def with_seats(self, numbers: Container[int], **changes: Any) -> "Setup":
        seats = (replace(s, **changes) if n in numbers else s for n, s in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def with_clock(self, clock: Clock) -> "Setup":
        """As `replace`, which is too slow for every move."""
        return Setup(*_BEFORE_CLOCK(self), clock, *_AFTER_CLOCK(self))  # type: ignore[call-arg]

    def apart_from_clock(self) -> object:
        """Equal for two setups that differ in nothing else."""
        return _BEFORE_CLOCK(self), _AFTER_CLOCK(self)

    def aside(self, revision: int) -> "Setup":
        """For a change to that revision which leaves the position alone, and so spoils no move."""
        return replace(self, asides=(self.unchanged_since(revision), revision + 1))

    def unchanged_since(self, revision: int) -> int:
        """The earliest revision that has the same position as this one."""
        return self.asides[0] if self.asides and self.asides[1] == revision else revision

    def start(self) -> State | None:
        game = GAMES[self.game]
        if self.position is not None:
            return game.rules.parse(self.position)
        return None if self.seed is None else game.new(self.options, int(self.seed))


_FIELDS = [field.name for field in fields(Setup)]
_BEFORE_CLOCK = attrgetter(*_FIELDS[: _FIELDS.index("clock")])
_AFTER_CLOCK = attrgetter(*_FIELDS[_FIELDS.index("clock") + 1 :])
