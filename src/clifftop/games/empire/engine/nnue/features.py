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
    COPIES,
    FACT_BLOCKS,
    list_rows,
    FIRST_ROWS,
    OUTPUT_ROW,
    PAIR,
    SHAPE,
    TABLE,
    bucket_of,
)

# An afterstate, as the seat that chose it sees it, and that seat's chance to win.
SAMPLE = np.dtype([("target", "<f4"), ("facts", "u1", FACTS)])

# Some forty features are active at once. At the full rate they would push a lane below 0 for good.
_FEATURE_RATE = 0.4
_OUTPUT_RATE = 1.5
_THRESHOLD_RATE = 0.1
_WEIGHT_DECAY = 0.02
_THRESHOLDS = (1, 2, 3, 4)
_INITIAL_SHARE = 0.2  # of the usual first weights, whose noise would drown the worth of a move


class EmpireFeatures(FeatureSet):
    shape = SHAPE
    most_accumulators = SEATS * COPIES
    most_features = FACTS

    def list_active(
        self, samples: Samples, symmetries: NDArray[np.int64], accumulators: NDArray[Any]
    ) -> int:
        rows, ends = np.zeros(FACTS, np.int64), np.zeros(SEATS, np.int64)
        return _list_active(samples, accumulators, rows, ends)

    def factors(self) -> list[Factor]:
        """A fact's values from each threshold up learn together, so the rare high ones keep up."""
        alone = np.arange(SHAPE.rows)
        bucket, row = np.divmod(alone, BUCKET_ROWS)
        fact = np.searchsorted(FIRST_ROWS, row, side="right") - 1
        value = np.where(row == OUTPUT_ROW, 0, row - FIRST_ROWS[fact] + 1)
        rated = [
            *((shared_by(value >= least, bucket, fact), _THRESHOLD_RATE) for least in _THRESHOLDS),
            (shared_by(value > 0, alone), _FEATURE_RATE),
            (shared_by(value == 0, alone), _OUTPUT_RATE),
        ]
        return [Factor(virtual, rate, _WEIGHT_DECAY) for virtual, rate in rated]

    def initial_weights(self, rng: np.random.Generator) -> Floats:
        weights = super().initial_weights(rng)
        for block in FACT_BLOCKS:
            SHAPE.view(weights, block.name)[:] *= _INITIAL_SHARE
        SHAPE.view(weights, "turn rivals")[:] += INITIAL_BIAS
        return weights


def are_sound(samples: Samples) -> bool:
    most = [block.rows for block in FACT_BLOCKS]
    most += most[OWN_FACTS:] * (SEATS - 2)
    facts = samples["facts"]
    return bool((facts.max(axis=0) <= most).all() and facts[:, RIVALS].all())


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
        list_rows(samples[number].facts, rows, ends)
        rivals, own = plain(samples[number].facts[RIVALS]), ends[0]
        for copy in range(COPIES):
            for rival in range(rivals):
                pair = bucket_of(plain(PAIR), rivals, copy)
                _fill(accumulators[count + rival], pair, rows, own, ends[rival], ends[rival + 1])
            table = bucket_of(plain(TABLE), rivals, copy)
            _fill(accumulators[count + rivals], table, rows, own, own, ends[rivals])
            for _ in range(rivals + 1):
                accumulators[count].sample, count = number, count + 1
    return count
