"""The features that are active in a sample, and which of them learn together."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.nnue.factors import Factor, shared_by
from clifftop.engine.nnue.features import FeatureSet, Samples
from clifftop.engine.nnue.network import Floats
from clifftop.engine.nnue.settings import INITIAL_BIAS
from clifftop.games.rise.engine.nnue import patterns, settings, shape
from clifftop.games.rise.engine.nnue.patterns import (
    CENTRE,
    CONTENTS,
    DIGITS,
    EMPTY,
    FLAG_BITS,
    NEARLY_FINISHED,
    NOTHING,
    OWN,
    RIVAL,
    YOUNG,
    as_neighbour,
)
from clifftop.games.rise.engine.nnue.shape import SHAPE
from clifftop.games.rise.engine.position import EDGES
from clifftop.games.rise.rules.ruleset import MOST_TILES


class RiseFeatures(FeatureSet):
    """It has no symmetries to try, because its patterns are the same under all of them."""

    most_features = MOST_TILES + shape.COUNTED
    shape = SHAPE

    def __init__(self) -> None:
        self._grid, self._tally = np.zeros(CELLS, np.uint8), np.zeros(CONTENTS, np.int64)

    def list_active(
        self, samples: Samples, symmetries: NDArray[np.int64], accumulators: NDArray[Any]
    ) -> int:
        _list_active(samples, patterns.entries(), self._grid, self._tally, accumulators)
        return len(samples)

    def factors(self) -> list[Factor]:
        rows, traits = np.arange(SHAPE.rows), patterns.traits_of_rows()
        is_pattern = rows < len(traits.centre)
        is_count = ~is_pattern & (rows < SHAPE.first_row("towers"))
        is_output = rows >= SHAPE.first_row("output")
        block = np.searchsorted([*map(SHAPE.first_row, SHAPE.blocks)], rows, side="right")

        def patterns_alike_in(*others: NDArray[np.int64]) -> Factor:
            padded = (np.resize(trait, len(rows)) for trait in (traits.centre, *others))
            return Factor(shared_by(is_pattern, *padded), settings.SHARED_RATE)

        own, rivals, empty = map(traits.count, (OWN, RIVAL, EMPTY))
        jumps = (
            traits.lines(side, landing) for side in (OWN, RIVAL) for landing in (EMPTY, NOTHING)
        )
        return [
            patterns_alike_in(own > 0, rivals > 0),
            patterns_alike_in(own, rivals, empty),
            patterns_alike_in(*jumps),
            Factor(shared_by(is_count, block, rows // settings.COUNTS_ALIKE)),
            Factor(shared_by(is_output, block)),
            Factor(rows.astype(np.int32), settings.OWN_RATE, settings.OWN_DECAY),
        ]

    def initial_weights(self, rng: np.random.Generator) -> Floats:
        """A position has dozens of features, so each starts small, and alike ones start equal."""
        weights = super().initial_weights(rng)
        centres = patterns.traits_of_rows().centre
        by_centre = weights[:CONTENTS] * settings.INITIAL_PATTERN_SHARE
        weights[: SHAPE.first_row("output")] = 0
        weights[: len(centres)] = by_centre[centres]
        SHAPE.view(weights, "actions left")[:] = INITIAL_BIAS
        outputs = SHAPE.view(weights, "output")
        outputs[:] = outputs[0, 0, 0]
        return weights


@inline
def _list_counts(sample: Any, tally: Any, features: Any) -> None:
    features[0], features[1] = shape.turn_rows(sample.actions_left, sample.tiles_left)
    features[2] = shape.countdown_row(sample.turns_to_decide)
    for side in range(2):
        at, is_rivals = 3 + 3 * side, side == 1
        rows = shape.force_rows(tally[OWN + side], sample.unjumped[side], is_rivals)
        young, nearly = tally[YOUNG + side], tally[NEARLY_FINISHED + side]
        features[at], features[at + 1] = rows
        features[at + 2] = shape.towers_row(sample.unfounded[side], young, nearly, is_rivals)


@entry
def _list_active(samples: Any, entries: Any, grid: Any, tally: Any, accumulators: Any) -> None:
    for index in range(len(samples)):
        sample, accumulator, tiles = samples[index], accumulators[index], 0
        for content in range(CONTENTS):
            tally[content] = 0
        while tiles < MOST_TILES and sample.contents[tiles] != NOTHING:
            grid[sample.cells[tiles]] = as_neighbour(sample.contents[tiles])
            tally[sample.contents[tiles]] += 1
            tiles += 1
        for tile in range(tiles):
            pattern = sample.contents[tile] * CENTRE
            for edge in range(EDGES):
                pattern += grid[sample.cells[tile] + STEPS[edge] & CELLS - 1] * DIGITS[edge]
            accumulator.features[shape.COUNTED + tile] = entries[pattern] >> FLAG_BITS
        for tile in range(tiles):
            grid[sample.cells[tile]] = NOTHING
        _list_counts(sample, tally, accumulator.features)
        accumulator.sample, accumulator.count = index, shape.COUNTED + tiles
        accumulator.output = shape.output_row(sample.actions_left, sample.tiles_left)
