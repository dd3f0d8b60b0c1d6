"""Fits a network to samples, by mini-batch gradient descent."""

from collections.abc import Iterator

import numpy as np

from clifftop.engine.native.lanes import LANES
from clifftop.engine.native.memory import aligned_zeros
from clifftop.engine.nnue import settings
from clifftop.engine.nnue.adam import Parameters
from clifftop.engine.nnue.archives import read_arrays, write_arrays
from clifftop.engine.nnue.factors import Factor
from clifftop.engine.nnue.features import FeatureSet, Samples
from clifftop.engine.nnue.files import write_network
from clifftop.engine.nnue.gradient import Backpropagation
from clifftop.engine.nnue.network import Floats, Network
from clifftop.engine.nnue.shape import Shape


class Trainer:
    """A network in training. It does what `core.parts.Trainer` describes."""

    def __init__(
        self, features: FeatureSet, samples: Samples, start: Network | None, seed: int
    ) -> None:
        self._features, self._shape, self._seed = features, features.shape, seed
        self._rng, self._factors = np.random.default_rng(seed), features.factors()
        # Neighbouring samples share a game, so the validation set is one block of them.
        held_out = max(len(samples) // settings.VALIDATION_ONE_IN, 1)
        self._validation, self._training = np.split(samples, [held_out])
        self._backpropagation = Backpropagation(features)
        self._weights: Floats = aligned_zeros((self._shape.rows, LANES), np.float32)
        if start is None:
            self._learning_rate, initial = (
                settings.LEARNING_RATE,
                features.initial_weights(self._rng),
            )
        else:
            self._learning_rate, initial = (
                settings.FINE_TUNING_RATE,
                start.grown(self._shape).floats(),
            )
        self._start_from(initial)

    def train_epoch(self, epoch: int, epochs: int) -> Iterator[float]:
        # An epoch's chance owes nothing to the earlier ones, so that a resumed run ends alike.
        self._rng = np.random.default_rng([self._seed, epoch])
        order, size = self._rng.permutation(len(self._training)), settings.BATCH_SIZE
        batches = max(len(order) // size, 1)
        for number in range(batches):
            done = (epoch * batches + number + 1) / (epochs * batches)
            learning_rate = settings.FINAL_LEARNING_RATE + self._learning_rate * (1 - done)
            self._run(np.take(self._training, order[number * size : (number + 1) * size]))
            for parameters in self._parameters:
                parameters.step(self._backpropagation.gradient, learning_rate)
            yield done

    def validation_error(self) -> float:
        return self._run(self._validation)

    def network(self) -> bytes:
        return write_network(Network.quantised(self._shape, self._coalesced()))

    def checkpoint(self, epochs_done: int) -> bytes:
        arrays = (np.array(epochs_done), *(parameters.state for parameters in self._parameters))
        return write_arrays({f"arr_{number}": array for number, array in enumerate(arrays)})

    def restore(self, checkpoint: bytes) -> int:
        epochs_done, *states = read_arrays(checkpoint).values()
        for shape, factors in self._layouts():
            if not epochs_done.shape and _are_states_of(factors, states):
                self._parameters = [Parameters(factor) for factor in factors]
                for parameters, state in zip(self._parameters, states, strict=True):
                    parameters.state[:] = state
                if shape != self._shape:
                    # The weights carry over, and the optimiser's moments start afresh.
                    weights = aligned_zeros((shape.rows, LANES), np.float32)
                    earlier = Network.quantised(shape, _coalesce(self._parameters, shape, weights))
                    self._start_from(earlier.grown(self._shape).floats())
                return int(epochs_done)
        raise ValueError("The checkpoint is of another network.")

    def _layouts(self) -> Iterator[tuple[Shape, list[Factor]]]:
        yield self._shape, self._factors
        yield from self._features.earlier_layouts()

    def _start_from(self, weights: Floats) -> None:
        self._parameters = [Parameters(factor) for factor in self._factors]
        for parameters in self._parameters:
            parameters.take_from(weights)

    def _coalesced(self) -> Floats:
        return _coalesce(self._parameters, self._shape, self._weights)

    def _run(self, samples: Samples) -> float:
        """Backpropagates `samples`, each under a random symmetry."""
        symmetries = self._rng.integers(self._features.symmetries, size=len(samples))
        return self._backpropagation.run(self._coalesced(), samples, symmetries)


def _are_states_of(factors: list[Factor], states: list[Floats]) -> bool:
    return [state.shape[1:] for state in states] == [(factor.size, LANES) for factor in factors]


def _coalesce(virtual: list[Parameters], shape: Shape, weights: Floats) -> Floats:
    """Fills `weights` with the network's own rows, each the sum of its virtual features."""
    weights[:] = 0
    for parameters in virtual:
        parameters.add_to(weights)
    bound = settings.MAX_OUTPUT_WEIGHT / settings.OUTPUT_SCALE
    for outputs in shape.outputs(weights):
        outputs.clip(-bound, bound, out=outputs)
    return weights
