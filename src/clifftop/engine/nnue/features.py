"""What a game tells the learner about its network."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.lanes import LANES
from clifftop.engine.nnue import settings
from clifftop.engine.nnue.factors import Factor
from clifftop.engine.nnue.network import Floats
from clifftop.engine.nnue.shape import Shape

# Positions, as records of the game's own making. The learner reads only their field `target`.
Samples = NDArray[Any]


class FeatureSet(ABC):
    shape: Shape
    symmetries: int = 1  # the ways to turn or mirror a position without changing its value
    most_accumulators: int = 1  # of one position
    most_features: int  # that are active in one accumulator

    @abstractmethod
    def list_active(
        self, samples: Samples, symmetries: NDArray[np.int64], accumulators: NDArray[Any]
    ) -> int:
        """Fills the first of `accumulators` for `samples`, and returns how many those are.

        Each sample is seen under the symmetry whose number has the same place in `symmetries`.
        """

    def new_accumulators(self, positions: int) -> NDArray[Any]:
        """Room for `list_active`."""
        fields = [
            ("sample", "u2"),  # its position's place among the samples
            ("bucket", "u2"),  # those of one bucket are summed together, to stay in cache
            ("output", "u4"),  # the row of its output weights
            ("count", "u4"),  # of its active features: at least one, such as a bias
            ("features", "u4", (self.most_features,)),  # their rows
        ]
        return np.zeros(positions * self.most_accumulators, fields)

    def factors(self) -> list[Factor]:
        """Which rows learn together, the widest first. By default, each row learns alone."""
        return [Factor(np.arange(self.shape.rows, dtype=np.int32))]

    def earlier_layouts(self) -> list[tuple[Shape, list[Factor]]]:
        """The shapes and factors with which earlier releases wrote their checkpoints."""
        return []

    def initial_weights(self, rng: np.random.Generator) -> Floats:
        weights = rng.normal(0, settings.INITIAL_FEATURE_DEVIATION, (self.shape.rows, LANES))
        for outputs in self.shape.outputs(weights):
            outputs[:] = rng.normal(0, settings.INITIAL_OUTPUT_DEVIATION, outputs.shape)
        return weights.astype(np.float32)
