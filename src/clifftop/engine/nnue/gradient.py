"""The forward and backward passes in floating point, for training.

A position touches few of the network's rows, so this sparse code does a small share of the work
that a dense library would.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.lanes import LANES, add, read_row, write_row
from clifftop.engine.native.memory import aligned_zeros
from clifftop.engine.nnue.features import FeatureSet, Samples
from clifftop.engine.nnue.network import Floats

# To stay in cache, positions are taken this many at a time, and accumulators bucket by bucket.
_CHUNK = 2048


class Backpropagation:
    """The memory that the passes work in."""

    def __init__(self, features: FeatureSet) -> None:
        self._features = features
        self._accumulators = features.new_accumulators(_CHUNK)
        self._sums = aligned_zeros((len(self._accumulators), LANES), np.float32)
        self.gradient: Floats = aligned_zeros((features.shape.rows, LANES), np.float32)

    def run(self, weights: Floats, samples: Samples, symmetries: NDArray[np.int64]) -> float:
        """Sets `gradient` to that of the summed cross-entropy. Returns the mean squared error."""
        self.gradient[:] = squared_error = 0.0
        for first in range(0, len(samples), _CHUNK):
            chunk, turned = samples[first : first + _CHUNK], symmetries[first : first + _CHUNK]
            count = self._features.list_active(chunk, turned, self._accumulators)
            active = self._accumulators[:count]
            order = np.argsort(active["bucket"], kind="stable")
            targets = chunk["target"].astype(np.float32)
            errors = np.zeros_like(targets)
            squared_error += _passes(
                weights, self.gradient, active, order, targets, errors, self._sums
            )
        return squared_error / max(len(samples), 1)


@inline
def _clipped(value: Any) -> Any:
    return min(max(value, np.float32(0)), np.float32(1))


@inline
def _forward(weights: Any, accumulator: Any, sums: Any, place: int) -> Any:
    """What the accumulator adds to the log-odds. It leaves its lanes in `sums[place]`."""
    summed = read_row(weights, accumulator.features[0])
    for at in range(1, accumulator.count):
        summed = add(summed, read_row(weights, accumulator.features[at]))
    write_row(sums, place, summed)
    output, row = np.float32(0), accumulator.output
    for lane in range(LANES):
        clipped = _clipped(sums[place, lane])
        output += clipped * clipped * weights[row, lane]
    return output


@inline
def _backward(
    weights: Any, gradient: Any, accumulator: Any, sums: Any, place: int, error: Any
) -> None:
    row = accumulator.output
    for lane in range(LANES):
        clipped = _clipped(sums[place, lane])
        gradient[row, lane] += error * clipped * clipped
        slope = clipped + clipped if clipped < 1 else np.float32(0)
        sums[place, lane] = error * weights[row, lane] * slope
    slopes = read_row(sums, place)
    for at in range(accumulator.count):
        feature = accumulator.features[at]
        write_row(gradient, feature, add(read_row(gradient, feature), slopes))


@entry
def _passes(
    weights: Any, gradient: Any, accumulators: Any, order: Any, targets: Any, errors: Any, sums: Any
) -> float:
    """Adds to `gradient`, and returns the sum of squared errors."""
    # `errors` holds each position's log-odds until they are complete.
    for place in range(len(order)):
        accumulator = accumulators[order[place]]
        errors[accumulator.sample] += _forward(weights, accumulator, sums, place)
    squared_error = 0.0
    for sample in range(len(targets)):
        errors[sample] = 1 / (1 + math.exp(-errors[sample])) - targets[sample]
        squared_error += errors[sample] * errors[sample]
    for place in range(len(order)):
        accumulator = accumulators[order[place]]
        _backward(weights, gradient, accumulator, sums, place, errors[accumulator.sample])
    return squared_error
