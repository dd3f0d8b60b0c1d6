"""Which rows of Spires' network learn together, and the weights that they start from."""

import numpy as np

from clifftop.engine.native.lanes import LANES
from clifftop.engine.nnue import settings
from clifftop.engine.nnue.factors import NOT_COVERED, Factor, scatter, shared_by
from clifftop.engine.nnue.network import Floats
from clifftop.engine.nnue.shape import Shape
from clifftop.games.spires.engine.nnue.settings import RARE_RATE, RARE_WEIGHT_DECAY
from clifftop.games.spires.engine.nnue.shape import ACROSS, BOARD_ROWS, BUCKETS, HOMES, UP

_BY_TALENT = ("bias", "rival bias", "output")


class _Rows:
    """Facts about each of the network's rows. They mean nothing outside the buckets."""

    def __init__(self, shape: Shape) -> None:
        size = shape.group_of("board").bucket_size
        bucket, self.row = np.divmod(np.arange(shape.rows), size)
        self.stand, self.home = np.divmod(bucket, len(HOMES))
        self.used = (bucket < BUCKETS) & (self.row != shape.first_row("nothing"))
        self.is_nearby = bucket >= BUCKETS
        # A row about a square means the same to each builder that has the square at that offset.
        kind, square, level = self.row // 100, self.row % 100 // 4, self.row % 4
        offset = 9 * (UP[self.home, square] + 4) + ACROSS[self.home, square] + 4
        relative = size + (offset * 3 + kind) * 4 + level
        self.meaning = np.where(self.row < BOARD_ROWS, relative, self.row)
        # Which of the blocks with a row for each talent it is in, counted from 1.
        self.talent_block = np.zeros(shape.rows, int)
        for number, name in enumerate(_BY_TALENT, 1):
            shape.view(self.talent_block, name)[:] = number


def factors(shape: Shape, with_talents: bool) -> list[Factor]:
    """The last gives each row that is trained a virtual feature of its own."""
    rows = _Rows(shape)
    by_talent, trained = rows.talent_block > 0, rows.used | rows.is_nearby & with_talents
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
