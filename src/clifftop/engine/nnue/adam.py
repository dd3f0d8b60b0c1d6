"""The optimiser: AdamW, over the virtual features of one factor."""

from typing import Any

import numpy as np

from clifftop.engine.native.jit import entry
from clifftop.engine.native.lanes import LANES
from clifftop.engine.native.memory import aligned_zeros
from clifftop.engine.nnue.factors import NOT_COVERED, Factor, gather, scatter
from clifftop.engine.nnue.network import Floats
from clifftop.engine.nnue.settings import ADAM_BETA_1, ADAM_BETA_2, ADAM_EPSILON

# Added to every gradient, it keeps unused weights' moments from sinking into subnormal numbers,
# which are slow.
_TINY = 1e-15


class Parameters:
    def __init__(self, factor: Factor) -> None:
        self._factor = factor
        # The values, their gradient, and its first and second moments.
        self.state = aligned_zeros((4, factor.size, LANES), np.float32)
        self._values, self._gradient = self.state[:2]

    def take_from(self, weights: Floats) -> None:
        """Moves the mean of each virtual feature's rows out of `weights`, to start from."""
        virtual = self._factor.virtual
        gather(self._values, virtual, weights)
        self._values /= np.bincount(virtual[virtual != NOT_COVERED]).clip(1)[:, None]
        scatter(-self._values, virtual, weights)

    def add_to(self, weights: Floats) -> None:
        scatter(self._values, self._factor.virtual, weights)

    def step(self, gradient: Floats, learning_rate: float) -> None:
        """`gradient` is that of the network's own rows."""
        virtual, rate, weight_decay = self._factor
        gather(self._gradient, virtual, gradient)
        _step(self.state.reshape(4, -1), learning_rate * rate, learning_rate * weight_decay)


@entry
def _step(state: Any, learning_rate: float, decay: float) -> None:
    """It uses up the gradient."""
    values, gradient, mean, square = state[0], state[1], state[2], state[3]
    keep, rate, epsilon = np.float32(1 - decay), np.float32(learning_rate), np.float32(ADAM_EPSILON)
    for at in range(len(values)):
        slope, gradient[at] = gradient[at] + np.float32(_TINY), 0
        mean[at] += np.float32(1 - ADAM_BETA_1) * (slope - mean[at])
        square[at] += np.float32(1 - ADAM_BETA_2) * (slope * slope - square[at])
        values[at] = values[at] * keep - rate * mean[at] / (np.sqrt(square[at]) + epsilon)
