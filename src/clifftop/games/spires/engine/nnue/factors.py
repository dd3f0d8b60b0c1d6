"""Which rows of Spires' network learn together, and the weights that they start from."""

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.lanes import LANES
from clifftop.engine.nnue import settings
from clifftop.engine.nnue.factors import NOT_COVERED, Factor, scatter, shared_by
from clifftop.engine.nnue.network import Floats
from clifftop.engine.nnue.shape import Shape
from clifftop.games.spires.engine.nnue.settings import RARE_RATE, RARE_WEIGHT_DECAY
from clifftop.games.spires.engine.nnue.shape import ACROSS, BOARD_ROWS, BUCKETS, HOMES, PARTNER, UP

_BY_TALENT = ("bias", "rival bias", "output")


class _Rows:
    """Facts about each of the network's rows. They mean nothing outside the buckets."""

    def __init__(self, shape: Shape) -> None:
        size = shape.group_of("board").bucket_size
        bucket, self.row = np.divmod(np.arange(shape.rows), size)
        self.stand, self.home = np.divmod(bucket, len(HOMES))
        self.used = (bucket < BUCKETS) & (self.row != shape.first_row("nothing"))
        # A row about a square means the same to each builder that has the square at that offset.
        kind, square, level = self.row // 100, self.row % 100 // 4, self.row % 4
        offset = 9 * (UP[self.home, square] + 4) + ACROSS[self.home, square] + 4
        relative = size + (offset * 3 + kind) * 4 + level
        self.meaning = np.where(self.row < BOARD_ROWS, relative, self.row)
        # Which of the blocks with a row for each talent it is in, counted from 1.
        self.talent_block = np.zeros(shape.rows, int)
        for number, name in enumerate(_BY_TALENT, 1):
            shape.view(self.talent_block, name)[:] = number


def _places(shape: Shape, *names: str) -> NDArray[np.int64]:
    """For each row in those blocks, the block counted from 1, its bucket, its label and its row."""
    places = np.zeros((shape.rows, 4), np.int64)
    for number, name in enumerate(names, 1):
        view = shape.view(places, name)
        view[..., 0], view[..., 1:] = number, np.moveaxis(np.indices(view.shape[:3]), 0, -1)
    return places.T


def _talent_factors(shape: Shape) -> list[Factor]:
    """A talent's weights are shared among the levels, and its tokens' among the buckets."""
    block, _, label, row = _places(shape, "nearby", "rival nearby", "far", "rival far")
    piece = np.where(block <= 2, row // PARTNER * 4 + row % 4, row)
    anywhere = shared_by(block > 0, block % 2, label, piece)
    at_any_level = shared_by(block > 0, block, label, row)
    block, bucket, label, row = _places(shape, "tokens", "rival tokens")
    (stand, home), square = np.divmod(bucket, len(HOMES)), np.minimum(row, 24)
    offset = np.where(row < 25, 9 * UP[home, square] + ACROSS[home, square], 100 + row)
    return [
        Factor(shared_by(block > 0, block, label, offset)),
        Factor(shared_by(block > 0, block, label, stand, offset), RARE_RATE, RARE_WEIGHT_DECAY),
        Factor(shared_by(block > 0, block, label, home, row), RARE_RATE, RARE_WEIGHT_DECAY),
        Factor(anywhere, RARE_RATE),
        Factor(at_any_level, RARE_RATE, RARE_WEIGHT_DECAY),
    ]


def factors(shape: Shape, with_talents: bool) -> list[Factor]:
    return [*(_talent_factors(shape) if with_talents else ()), *board_factors(shape, with_talents)]


def board_factors(shape: Shape, with_talents: bool) -> list[Factor]:
    """The last gives each row that is trained a virtual feature of its own."""
    rows = _Rows(shape)
    by_talent = rows.talent_block > 0
    trained = rows.used | (np.arange(shape.rows) >= shape.first_row("nearby")) & with_talents
    own = np.where(trained, np.arange(shape.rows), NOT_COVERED).astype(np.int32)
    return [
        Factor(shared_by(by_talent, rows.talent_block)),
        Factor(shared_by(rows.used, rows.meaning)),
        Factor(shared_by(rows.used, rows.stand, rows.meaning)),
        Factor(shared_by(by_talent, rows.stand, rows.home, rows.talent_block)),
        Factor(shared_by(rows.used, rows.home, rows.row), RARE_RATE, RARE_WEIGHT_DECAY),
        Factor(own, RARE_RATE, RARE_WEIGHT_DECAY),
    ]


def initial_weights(shape: Shape, rng: np.random.Generator) -> Floats:
    """Alike for every builder, so that a lane means the same in each bucket."""
    rows, weights = _Rows(shape), np.zeros((shape.rows, LANES), np.float32)
    by_meaning = Factor(shared_by(rows.used, rows.meaning))
    noise = rng.normal(0, settings.INITIAL_FEATURE_DEVIATION, (by_meaning.size, LANES))
    scatter(noise.astype(np.float32), by_meaning.virtual, weights)
    weights[rows.row >= BOARD_ROWS] = 0
    shape.view(weights, "bias")[:] = settings.INITIAL_BIAS
    outputs = shape.view(weights, "output")
    outputs[:] = rng.normal(0, settings.INITIAL_OUTPUT_DEVIATION, LANES)
    # What is good for a rival's builder is bad for the mover.
    outputs[BUCKETS // 2 :] *= -1
    return weights
