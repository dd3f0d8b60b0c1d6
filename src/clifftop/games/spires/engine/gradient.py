"""The network's loss and gradient in floating point, for training.

A position touches about 80 of the network's 12,000 rows, so this sparse code does a small share of
the work that a dense library would. Here a row of `TIERS` stands for a square's whole height.
"""

import math
from typing import Any

import numpy as np

from clifftop.core.native.bits import lowest_bit, scramble
from clifftop.core.native.jit import entry, inline
from clifftop.core.native.lanes import LANES
from clifftop.games.spires.engine import weights
from clifftop.games.spires.engine.weights import HOME, IMAGE, ROWS
from clifftop.games.spires.rules.squares import SYMMETRIES

MOST_ROWS = 32

_SYMMETRIES = np.array(SYMMETRIES, np.int64)
_HOMES = len(weights.HOMES)


@inline
def _height(sample: Any, square: int) -> int:
    height = 0
    for level in range(4):
        height += sample.pieces[level] >> square & 1
    return height


@inline
def _list_rows(sample: Any, index: int, turned: Any, talented: bool, rows: Any) -> int:
    """Writes builder `index`'s output row and then its input rows. Returns how many in all."""
    role = index >> 1
    friends, foes = np.int64(sample.builders[role]), np.int64(sample.builders[1 - role])
    square = lowest_bit(friends & friends - 1 if index & 1 else friends)
    stand = role * weights.LEVELS + min(_height(sample, square), 2)
    bucket, image = (stand * _HOMES + HOME[turned[square]]) * ROWS, IMAGE[turned[square]]
    rows[0] = bucket + weights.OUTPUT + sample.talents[role]
    rows[1] = bucket + weights.OWN_TALENT + sample.talents[role]
    rows[2] = bucket + weights.RIVAL_TALENT + sample.talents[1 - role]
    rows[3] = bucket + weights.BANNED
    count = 3 + sample.banned if talented else 2
    for kind, squares in (
        (weights.PARTNER, friends ^ 1 << square),
        (weights.RIVAL, foes),
        (weights.TIERS - 1, np.int64(sample.pieces[0])),
    ):
        while squares:
            other = lowest_bit(squares)
            squares &= squares - 1
            rows[count] = bucket + kind + 4 * image[turned[other]] + _height(sample, other)
            count += 1
    return count


@inline
def _forward(network: Any, rows: Any, count: int, hidden: Any) -> float:
    for lane in range(LANES):
        hidden[lane] = network[rows[1], lane]
    for at in range(2, count):
        row = network[rows[at]]
        for lane in range(LANES):
            hidden[lane] += row[lane]
    output, row = np.float32(0), network[rows[0]]
    for lane in range(LANES):
        clipped = min(max(hidden[lane], np.float32(0)), np.float32(1))
        output += clipped * clipped * row[lane]
    return output  # type: ignore[return-value]


@inline
def _backward(network: Any, gradient: Any, rows: Any, count: int, hidden: Any, error: Any) -> None:
    output, output_gradient = network[rows[0]], gradient[rows[0]]
    for lane in range(LANES):
        clipped = min(max(hidden[lane], np.float32(0)), np.float32(1))
        output_gradient[lane] += error * clipped * clipped
        slope = clipped + clipped if clipped < 1 else np.float32(0)
        hidden[lane] = error * output[lane] * slope
    for at in range(1, count):
        row = gradient[rows[at]]
        for lane in range(LANES):
            row[lane] += hidden[lane]


@entry
def accumulate(
    network: Any, gradient: Any, samples: Any, talented: bool, chance: int, rows: Any, hidden: Any
) -> float:
    """Adds the cross-entropy's gradient over `samples`, each under a random symmetry.

    Returns the sum of squared errors. `rows` and `hidden` are room to work in, a line a builder.
    """
    loss = 0.0
    for sample in samples:
        chance = scramble(chance + 1)
        turned, logit = _SYMMETRIES[chance & 7], 0.0
        for index in range(4):
            count = rows[index, -1] = _list_rows(sample, index, turned, talented, rows[index])
            logit += _forward(network, rows[index], count, hidden[index])
        error = np.float32(1 / (1 + math.exp(-logit)) - sample.target)
        loss += float(error * error)
        for index in range(4):
            _backward(network, gradient, rows[index], rows[index, -1], hidden[index], error)
    return loss


@entry
def adam_step(
    values: Any, gradient: Any, mean: Any, square: Any, rate: float, decay: float
) -> None:
    """One step of AdamW on flat arrays."""
    keep, step = np.float32(1 - rate * decay), np.float32(rate)
    for at in range(len(values)):
        # The tiny term keeps unused weights' moments from sinking into slow subnormal numbers.
        slope = gradient[at] + np.float32(1e-15)
        mean[at] += np.float32(0.1) * (slope - mean[at])
        square[at] += np.float32(0.005) * (slope * slope - square[at])
        values[at] = values[at] * keep - step * mean[at] / (np.sqrt(square[at]) + np.float32(0.02))
