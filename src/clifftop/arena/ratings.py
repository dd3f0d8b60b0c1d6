"""Elo with its interval, and the sequential test.

Both take the mean score of each round rather than of each game. The games of a round share an
opening, so they are not independent, and its luck mostly cancels between them.
"""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.text import quote

Z_95 = 1.96
_ERROR_RATE = 0.05  # of either kind
# Two imagined rounds, one won and one lost, keep a short or one-sided match from seeming certain.
_PRIOR = (0.0, 1.0)


@dataclass(frozen=True, slots=True)
class Rating:
    score: float
    score_low: float
    score_high: float
    elo: float
    elo_low: float
    elo_high: float


def elo_of(score: float) -> float:
    score = min(max(score, 0.001), 0.999)
    return 400 * math.log10(score / (1 - score))


def score_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def rate(rounds: Sequence[float]) -> Rating:
    """The first player's, with a 95% interval."""
    score, padded = statistics.fmean(rounds), [*rounds, *_PRIOR]
    centre, margin = statistics.fmean(padded), Z_95 * statistics.stdev(padded) / len(padded) ** 0.5
    low, high = max(min(centre - margin, score), 0), min(max(centre + margin, score), 1)
    return Rating(score, low, high, elo_of(score), elo_of(low), elo_of(high))


@dataclass(frozen=True, slots=True)
class Sprt:
    """Tests "the first player is `high` Elo stronger" against "only `low`"."""

    low: float
    high: float

    BOUND = math.log((1 - _ERROR_RATE) / _ERROR_RATE)

    @classmethod
    def read(cls, text: str) -> "Sprt":
        try:
            low, high = map(float, text.split(","))
        except ValueError:
            low = high = 0
        if not -1000 <= low < high <= 1000:
            raise InvalidInput(
                msg("SPRT takes two rising Elo bounds, such as 0,10, not {text}.", text=quote(text))
            )
        return cls(low, high)

    def evidence(self, rounds: Sequence[float]) -> float:
        """The log-likelihood ratio, in the normal approximation."""
        padded, low, high = [*rounds, *_PRIOR], score_of(self.low), score_of(self.high)
        lead = statistics.fmean(padded) - (low + high) / 2
        return len(rounds) * (high - low) * lead / statistics.pvariance(padded)

    def verdict(self, rounds: Sequence[float]) -> str:
        evidence = self.evidence(rounds)
        return "undecided" if abs(evidence) < self.BOUND else "passed" if evidence > 0 else "failed"
