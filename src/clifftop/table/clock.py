"""Players' clocks. `now` is in seconds, on any time that is the same throughout a game."""

from dataclasses import dataclass, replace

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg

MAX_MINUTES, MAX_INCREMENT = 30 * 24 * 60, 24 * 3600
MAX_DAYS = 14
_LEAST_PATIENCE, _PATIENT_SHARE = 45, 1 / 4  # seconds, and of a seat's whole time
_INVITE_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Clock:
    """A seat's clock runs from its second turn, so nobody loses before they have sat down.

    Until then, the game is cancelled after `patience` seconds with no move and nobody joining.
    """

    minutes: float
    increment: float  # seconds, added when the decision passes to another seat
    left: tuple[float, ...]
    seated: tuple[bool, ...]
    since: float = 0
    patience: float | None = None  # None is for ever
    days: int | None = None  # for each turn, in a slow game: unused time is not carried over

    @classmethod
    def of(cls, minutes: float, increment: float, players: int) -> "Clock":
        if not 0 < minutes <= MAX_MINUTES:
            raise InvalidInput(
                msg("A clock’s “minutes” must be above 0 and at most {most}.", most=MAX_MINUTES)
            )
        if not 0 <= increment <= MAX_INCREMENT:
            raise InvalidInput(
                msg("A clock’s “increment” must be from 0 to {most}.", most=MAX_INCREMENT)
            )
        return cls(minutes, increment, (minutes * 60,) * players, (False,) * players)

    @classmethod
    def slow(cls, days: int, players: int) -> "Clock":
        if not 1 <= days <= MAX_DAYS:
            raise InvalidInput(msg("A clock’s “days” must be from 1 to {most}.", most=MAX_DAYS))
        return replace(cls.of(days * 24 * 60, 0, players), days=days)

    def reset(self, players: int) -> "Clock":
        return replace(Clock.of(self.minutes, self.increment, players), days=self.days)

    def waiting(self, now: float) -> "Clock":
        return replace(self, since=now, patience=_INVITE_SECONDS * (self.days or 1))

    def started(self, now: float) -> "Clock":
        share = 1 if self.days else _PATIENT_SHARE
        return replace(self, since=now, patience=max(self.minutes * 60 * share, _LEAST_PATIENCE))

    def runs_for(self, seat: int | None) -> bool:
        return seat is not None and self.seated[seat]

    def read(self, mover: int | None, now: float) -> list[float]:
        left = list(self.left)
        if mover is not None and self.runs_for(mover):
            left[mover] = max(left[mover] - max(now - self.since, 0), 0)
        return left

    def deadline(self, mover: int | None) -> float | None:
        allowed = self.left[mover] if mover is not None and self.runs_for(mover) else self.patience
        return None if allowed is None else self.since + allowed

    def pressed(self, mover: int, turn_passed: bool, now: float) -> "Clock":
        left, seated = self.read(mover, now), list(self.seated)
        if turn_passed:
            left[mover] += self.increment if seated[mover] else 0
            left[mover] = self.minutes * 60 if self.days else left[mover]
            seated[mover] = True
        return Clock(
            self.minutes, self.increment, tuple(left), tuple(seated), now, self.patience, self.days
        )
