"""Empire's samples, and the rows that are active in them, for the learner."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.nnue.factors import Factor, shared_by
from clifftop.engine.nnue.features import FeatureSet, Samples
from clifftop.engine.nnue.network import Floats
from clifftop.engine.nnue.settings import INITIAL_BIAS
from clifftop.games.empire.engine.game import SEATS
from clifftop.games.empire.engine.nnue.facts import FACTS, OWN_FACTS, RIVALS
from clifftop.games.empire.engine.nnue.shape import (
    BUCKET_ROWS,
    FACT_BLOCKS,
    FIRST_ROWS,
    OUTPUT_ROW,
    PAIR,
    SHAPE,
    TABLE,
    WAITING,
    bucket_of,
    list_rows,
)

# An afterstate, as the seat that chose it sees it. Its chance to win is `target` less `luck`.
SAMPLE = np.dtype([("target", "<f4"), ("luck", "<f4"), ("facts", "u1", FACTS)])

# Shares of the learning rate. Some fifty features are active at once, and their steps add up.
_THRESHOLD_RATE = 0.2
_COMMON_RATE = 1.0
_OWN_RATE = 0.3
_OUTPUT_RATE = 2.0
_WEIGHT_DECAY = 0.1
_THRESHOLDS = (1, 2, 3)


class EmpireFeatures(FeatureSet):
    shape = SHAPE
    most_accumulators = SEATS
    most_features = FACTS

    def list_active(
        self, samples: Samples, symmetries: NDArray[np.int64], accumulators: NDArray[Any]
    ) -> int:
        rows, ends = np.zeros(FACTS, np.int64), np.zeros(SEATS, np.int64)
        return _list_active(samples, accumulators, rows, ends)

    def factors(self) -> list[Factor]:
        """A fact's high values learn from its lower ones, and each bucket from its like."""
        alone = np.arange(SHAPE.rows)
        bucket, row = np.divmod(alone, BUCKET_ROWS)
        fact = np.searchsorted(FIRST_ROWS, row, side="right") - 1
        value, like = np.where(row == OUTPUT_ROW, 0, row - FIRST_ROWS[fact] + 1), bucket % WAITING
        rated = [
            *((shared_by(value >= least, like, fact), _THRESHOLD_RATE) for least in _THRESHOLDS),
            (shared_by(value > 0, like, row), _COMMON_RATE),
            (shared_by(value > 0, alone), _OWN_RATE),
            (shared_by(value == 0, alone), _OUTPUT_RATE),
        ]
        return [Factor(virtual, rate, _WEIGHT_DECAY) for virtual, rate in rated]

    def initial_weights(self, rng: np.random.Generator) -> Floats:
        weights = super().initial_weights(rng)
        SHAPE.view(weights, "turn rivals")[:] += INITIAL_BIAS
        # Buckets that learn together start alike.
        return np.tile(weights[: WAITING * BUCKET_ROWS], (2, 1))


def are_sound(samples: Samples) -> bool:
    most = [block.rows for block in FACT_BLOCKS]
    most += most[OWN_FACTS:] * (SEATS - 2)
    facts = samples["facts"]
    are_counts = (facts.max(axis=0) <= most).all() and facts[:, RIVALS].all()
    return bool(are_counts and (abs(samples["luck"]) <= 1).all())


@inline
def _fill(accumulator: Any, bucket: int, rows: Any, own: int, first: int, end: int) -> None:
    """With the first `own` of `rows`, and those from `first` to `end`."""
    start = bucket * BUCKET_ROWS
    accumulator.bucket, accumulator.output = bucket, start + OUTPUT_ROW
    accumulator.count = own + end - first
    for at in range(own):
        accumulator.features[at] = start + rows[at]
    for at in range(end - first):
        accumulator.features[own + at] = start + rows[first + at]


@entry
def _list_active(samples: Any, accumulators: Any, rows: Any, ends: Any) -> int:
    count = 0
    for number in range(len(samples)):
        facts = samples[number].facts
        list_rows(facts, rows, ends)
        rivals, own = plain(facts[RIVALS]), ends[0]
        pair, table = bucket_of(plain(PAIR), facts), bucket_of(plain(TABLE), facts)
        for rival in range(rivals):
            _fill(accumulators[count + rival], pair, rows, own, ends[rival], ends[rival + 1])
        _fill(accumulators[count + rivals], table, rows, own, own, ends[rivals])
        for _ in range(rivals + 1):
            accumulators[count].sample, count = number, count + 1
    return count
