"""A tournament as it is stored, whole. Its JSON is a stored format."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from clifftop.core.options import Options
from clifftop.server.club.models import Stage, System
from clifftop.table.models import TimeControl

SWISS: System = "swiss"
PLAYED, BYE = "played", "bye"
UNFINISHED = ("open", "running")

_FEWEST_SWISS_ROUNDS = 3


@dataclass(slots=True)
class Entrant:
    player: str
    rating: int  # when they entered, for seeding
    withdrawn: bool = False
    barred: bool = False  # by the organiser, and so cannot come back


@dataclass(slots=True)
class Pairing:
    """Entrants go by their index."""

    first: int
    second: int | None  # None for a bye
    game: str | None = None
    points: tuple[float, float] | None = None
    how: str | None = None  # PLAYED, BYE, or the table's ABSENT or RULED


@dataclass(slots=True)
class Tournament:
    id: str
    name: str
    organiser: str
    game: str
    system: System
    options: Options
    clock: TimeControl | None
    rated: bool
    listed: bool
    pause: float
    grace: float
    planned_rounds: int | None = None  # a round robin has none, unless it is cut short
    status: Stage = "open"
    due: float | None = None  # on the game clock: when the next round begins
    starters: int = 0  # how many entrants there were at the start
    entrants: list[Entrant] = field(default_factory=list)
    rounds: list[list[Pairing]] = field(default_factory=list)

    @property
    def active(self) -> list[int]:
        return [number for number, each in enumerate(self.entrants) if not each.withdrawn]

    @property
    def is_playing(self) -> bool:
        """Whether any game of the latest round goes on."""
        return bool(self.rounds) and any(each.points is None for each in self.rounds[-1])

    @property
    def rounds_left(self) -> float:
        """At most."""
        return (self.planned_rounds or math.inf) - len(self.rounds)

    @property
    def takes_newcomers(self) -> bool:
        """A round robin grows by about a round for each that a latecomer has missed."""
        is_early = self.system == SWISS or 2 * len(self.rounds) <= self.starters
        return self.status in UNFINISHED and self.rounds_left > 0 and is_early

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for each in self.rounds for pairing in each)

    def meetings(self) -> set[tuple[int, int]]:
        """Each in both orders."""
        pairs = {(each.first, each.second) for each in self.pairings() if each.second is not None}
        return pairs | {(b, a) for a, b in pairs}

    def entrant(self, player: str) -> Entrant | None:
        return next((each for each in self.entrants if each.player == player), None)

    def usual_rounds(self) -> int:
        """Enough for a Swiss to find one winner, and no more than its field can play."""
        count = len(self.active)
        enough = max(math.ceil(math.log2(count)), _FEWEST_SWISS_ROUNDS)
        return min(enough, count if count % 2 else count - 1)
