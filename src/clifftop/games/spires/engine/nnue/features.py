"""The features that are active in a sample, for the learner. `shape` describes them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.bits import lowest_bit
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.nnue.factors import Factor
from clifftop.engine.nnue.features import FeatureSet, Samples
from clifftop.engine.nnue.network import Floats
from clifftop.engine.nnue.shape import Shape
from clifftop.engine.nnue.shards import Shard
from clifftop.games.spires.engine.nnue import factors
from clifftop.games.spires.engine.nnue.shape import (
    BOARD_ROWS,
    FAR_ROWS,
    HOME,
    HOMES,
    IMAGE,
    LEVELS,
    NEARBY,
    PARTNER,
    RIVAL,
    TIERS,
    TOKEN_ROWS,
    first_shape,
    known_talents,
    shape_for,
)
from clifftop.games.spires.rules.squares import SYMMETRIES

_SYMMETRIES = np.array(SYMMETRIES, np.int64)
_HOMES = len(HOMES)


class _FirstRows(NamedTuple):
    """Where each block starts, which depends on how many talents the network knows."""

    bias: int
    rival_bias: int
    output: int
    banned: int
    nearby: int
    rival_nearby: int
    far: int
    rival_far: int
    tokens: int
    rival_tokens: int
    # And how far apart the buckets of each group are:
    bucket_size: int
    level_size: int
    tokens_size: int


class SpiresFeatures(FeatureSet):
    symmetries = len(SYMMETRIES)
    # Two biases, the ban, the tokens, and three rows for each of 25 heights and 24 other builders.
    most_features = 3 + 2 * TOKEN_ROWS + 3 * (25 + 24)

    def __init__(self, shard: Shard) -> None:
        """Those of a network for the talents that `shard` names."""
        self.shape = shape_for(shard.labels["talents"])
        self.most_accumulators = int(np.bitwise_count(shard.samples["builders"]).sum(1).max())
        self._with_talents = bool(shard.samples["talents"].any())
        sizes = [group.bucket_size for group in self.shape.groups]
        blocks = (name.replace("_", " ") for name in _FirstRows._fields[: -len(sizes)])
        self._first = _FirstRows._make((*map(self.shape.first_row, blocks), *sizes))
        self._keepers = np.array(
            [*map(self.shape.blocks["tokens"].index, known_talents(self.shape))]
        )

    def list_active(
        self, samples: Samples, symmetries: NDArray[np.int64], accumulators: NDArray[Any]
    ) -> int:
        first, keepers = self._first, self._keepers
        return _list_active(samples, symmetries, first, keepers, self._with_talents, accumulators)

    def factors(self) -> list[Factor]:
        return factors.factors(self.shape, self._with_talents)

    def earlier_layouts(self) -> list[tuple[Shape, list[Factor]]]:
        shape = first_shape(self.shape)
        return [(shape, factors.board_factors(shape, self._with_talents))]

    def initial_weights(self, rng: np.random.Generator) -> Floats:
        return factors.initial_weights(self.shape, rng)


@inline
def _height(sample: Any, square: int) -> int:
    height = 0
    for level in range(4):
        height += sample.pieces[level] >> square & 1
    return height


@inline
def _list_builder(
    sample: Any,
    role: int,
    square: int,
    turned: Any,
    first: _FirstRows,
    with_talents: bool,
    accumulator: Any,
) -> None:
    """Fills the accumulator of the builder on `square`. Role 0 is the mover's guild."""
    friends, foes = np.int64(sample.builders[role]), np.int64(sample.builders[1 - role])
    talent, rival_talent = np.int64(sample.talents[role]), np.int64(sample.talents[1 - role])
    home, image = HOME[turned[square]], IMAGE[turned[square]]
    level = min(_height(sample, square), LEVELS - 1)
    accumulator.bucket, by_level = (role * LEVELS + level) * _HOMES + home, level * first.level_size
    bucket, rows = np.int64(accumulator.bucket) * first.bucket_size, accumulator.features
    accumulator.output = bucket + first.output + talent
    rows[0] = bucket + first.bias + talent
    rows[1] = bucket + first.rival_bias + rival_talent
    rows[2] = bucket + first.banned
    count = 2 + np.int64(sample.banned) if with_talents else 1
    for kind, squares in (
        (PARTNER, friends ^ 1 << square),
        (RIVAL, foes),
        (TIERS - 1, np.int64(sample.pieces[0])),
    ):
        while squares:
            other = lowest_bit(squares)
            squares &= squares - 1
            what, where = kind + _height(sample, other), image[turned[other]]
            rows[count] = bucket + 4 * where + what
            count += 1
            if not with_talents:
                continue
            near = NEARBY[home, where]
            if near >= 0:
                row = by_level + 4 * near + what
                rows[count] = first.nearby + talent * BOARD_ROWS + row
                rows[count + 1] = first.rival_nearby + rival_talent * BOARD_ROWS + row
            else:
                row = by_level + what // PARTNER * 4 + what % PARTNER
                rows[count] = first.far + talent * FAR_ROWS + row
                rows[count + 1] = first.rival_far + rival_talent * FAR_ROWS + row
            count += 2
    accumulator.count = count


@inline
def _list_tokens(tokens: Any, first_row: int, square: int, turned: Any, accumulator: Any) -> None:
    while tokens:
        token = lowest_bit(tokens)
        tokens &= tokens - 1
        where = IMAGE[turned[square], turned[token]] if token < 25 else token
        accumulator.features[accumulator.count] = first_row + where
        accumulator.count += 1


@entry
def _list_active(
    samples: Any,
    symmetries: Any,
    first: _FirstRows,
    keepers: Any,
    with_talents: bool,
    accumulators: Any,
) -> int:
    count = 0
    for index in range(len(samples)):
        sample, turned = samples[index], _SYMMETRIES[symmetries[index]]
        for role in range(2):
            builders = np.int64(sample.builders[role])
            while builders:
                square, accumulator = lowest_bit(builders), accumulators[count]
                accumulator.sample = index
                _list_builder(sample, role, square, turned, first, with_talents, accumulator)
                for side, block in ((role, first.tokens), (1 - role, first.rival_tokens)):
                    row = block + np.int64(accumulator.bucket) * first.tokens_size
                    row += keepers[sample.talents[side]] * TOKEN_ROWS
                    _list_tokens(np.int64(sample.tokens[side]), row, square, turned, accumulator)
                builders, count = builders & builders - 1, count + 1
    return count
