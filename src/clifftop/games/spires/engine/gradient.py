"""The network's loss and gradient in floating point, for training.

A position touches under 1% of the network's rows, so this sparse code does a small share of the
work that a dense library would. Here a row of `TIERS` stands for a square's whole height.
"""

import math
from typing import Any

import numpy as np

from clifftop.engine.native.bits import lowest_bit, scramble
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.lanes import LANES, add, read_row, write_row
from clifftop.games.spires.engine import weights
from clifftop.games.spires.engine.weights import BOARD_ROWS, FIRST_LENS, HOME, IMAGE, IN_LENS, ROWS
from clifftop.games.spires.rules.squares import SYMMETRIES

# Positions are taken this many at a time, and their builders bucket by bucket, to stay in cache.
_CHUNK = 2048
# Three rows for the talents, and three for each of 25 heights and 3 builders.
_MOST_ROWS = 3 + 3 * 28

_SYMMETRIES = np.array(SYMMETRIES, np.int64)
_HOMES = len(weights.HOMES)

# What one builder sees.
_SIGHT = np.dtype([("bucket", "u4"), ("output", "u4"), ("count", "u4"), ("rows", "u4", _MOST_ROWS)])
# Room to work in. A *place* is a builder's turn in `order`.
WORK = np.dtype(
    [
        ("hidden", "f4", (4 * _CHUNK, LANES)),  # by place
        ("errors", "f4", _CHUNK),
        ("order", "u4", 4 * _CHUNK),
        ("next_place", "u4", weights.BUCKETS + 1),
    ]
)


def new_sights() -> Any:
    return np.zeros(4 * _CHUNK, _SIGHT)


@inline
def _height(sample: Any, square: int) -> int:
    height = 0
    for level in range(4):
        height += sample.pieces[level] >> square & 1
    return height


@inline
def _look(sample: Any, index: int, turned: Any, talented: bool, sight: Any) -> None:
    """Lists the rows of builder `index`."""
    role, rows = index >> 1, sight.rows
    friends, foes = np.int64(sample.builders[role]), np.int64(sample.builders[1 - role])
    talent, rival_talent = np.int64(sample.talents[role]), np.int64(sample.talents[1 - role])
    square = lowest_bit(friends & friends - 1 if index & 1 else friends)
    home, image = HOME[turned[square]], IMAGE[turned[square]]
    sight.bucket = (role * weights.LEVELS + min(_height(sample, square), 2)) * _HOMES + home
    bucket = np.int64(sight.bucket) * ROWS
    own_lens = FIRST_LENS + talent * BOARD_ROWS
    rival_lens = FIRST_LENS + (weights.TALENT_SLOTS + rival_talent) * BOARD_ROWS
    sight.output = bucket + weights.OUTPUT + talent
    rows[0] = bucket + weights.OWN_TALENT + talent
    rows[1] = bucket + weights.RIVAL_TALENT + rival_talent
    rows[2] = bucket + weights.BANNED
    count = 2 + np.int64(sample.banned) if talented else 1
    for kind, squares in (
        (weights.PARTNER, friends ^ 1 << square),
        (weights.RIVAL, foes),
        (weights.TIERS - 1, np.int64(sample.pieces[0])),
    ):
        while squares:
            other = lowest_bit(squares)
            squares &= squares - 1
            what, where = kind + _height(sample, other), image[turned[other]]
            rows[count] = bucket + 4 * where + what
            count += 1
            if talented:
                near = IN_LENS[home, where]
                rows[count] = own_lens + 4 * near + what
                rows[count + 1] = rival_lens + 4 * near + what
                count += 2 * (near >= 0)
    sight.count = count


@inner
def _sort_by_bucket(sights: Any, work: Any) -> None:
    next_place = work.next_place
    for bucket in range(weights.BUCKETS + 1):
        next_place[bucket] = 0
    for sight in sights:
        next_place[sight.bucket + 1] += 1
    for bucket in range(weights.BUCKETS):
        next_place[bucket + 1] += next_place[bucket]
    for index in range(len(sights)):
        bucket = sights[index].bucket
        work.order[next_place[bucket]] = index
        next_place[bucket] += 1


@inline
def _clipped(value: Any) -> Any:
    return min(max(value, np.float32(0)), np.float32(1))


@inline
def _forward(network: Any, sight: Any, hidden: Any, place: int) -> Any:
    sums = read_row(network, sight.rows[0])
    for at in range(1, sight.count):
        sums = add(sums, read_row(network, sight.rows[at]))
    write_row(hidden, place, sums)
    output, row = np.float32(0), sight.output
    for lane in range(LANES):
        clipped = _clipped(hidden[place, lane])
        output += clipped * clipped * network[row, lane]
    return output


@inline
def _backward(network: Any, gradient: Any, sight: Any, hidden: Any, place: int, error: Any) -> None:
    row = sight.output
    for lane in range(LANES):
        clipped = _clipped(hidden[place, lane])
        gradient[row, lane] += error * clipped * clipped
        slope = clipped + clipped if clipped < 1 else np.float32(0)
        hidden[place, lane] = error * network[row, lane] * slope
    slopes = read_row(hidden, place)
    for at in range(sight.count):
        write_row(gradient, sight.rows[at], add(read_row(gradient, sight.rows[at]), slopes))


@entry
def accumulate(
    network: Any, gradient: Any, samples: Any, talented: bool, chance: int, sights: Any, work: Any
) -> float:
    """Adds the cross-entropy's gradient over `samples`, each under a random symmetry.

    Returns the sum of squared errors.
    """
    loss, hidden, errors = 0.0, work.hidden, work.errors
    for first in range(0, len(samples), _CHUNK):
        chunk = samples[first : first + _CHUNK]
        for number in range(len(chunk)):
            chance, errors[number] = scramble(chance + 1), 0
            for index in range(4):
                turned = _SYMMETRIES[chance & 7]
                _look(chunk[number], index, turned, talented, sights[4 * number + index])
        _sort_by_bucket(sights[: 4 * len(chunk)], work)
        for place in range(4 * len(chunk)):
            builder = work.order[place]
            errors[builder >> 2] += _forward(network, sights[builder], hidden, place)
        for number in range(len(chunk)):
            errors[number] = 1 / (1 + math.exp(-errors[number])) - chunk[number].target
            loss += errors[number] * errors[number]
        for place in range(4 * len(chunk)):
            builder = work.order[place]
            _backward(network, gradient, sights[builder], hidden, place, errors[builder >> 2])
    return loss
