"""Fits the network to labelled positions."""

import io
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.jit import entry
from clifftop.engine.native.lanes import CEILING, LANES
from clifftop.engine.native.memory import aligned_zeros, new_record
from clifftop.games.spires.engine import gradient, kinship, weights
from clifftop.games.spires.engine.weights import BOARD_ROWS, OUTPUT, PARTNER, SHAPE, TALENT_SLOTS

Rows = NDArray[np.float32]

BATCH = 8192
_FIRST_RATE, _LAST_RATE = 2e-3, 2e-5
_HOLD_OUT_ONE_IN = 100
_OUTPUTS = np.s_[:, :, OUTPUT : OUTPUT + TALENT_SLOTS]
_LARGEST_OUTPUT = 127 / weights.OUTPUT_SCALE


def _zeros(*shape: int) -> Rows:
    return aligned_zeros(int(np.prod(shape)), np.float32).reshape(shape)


@entry
def _adam_step(state: Any, rate: float, decay: float) -> None:
    """One step of AdamW, which uses up the gradient."""
    values, slopes, mean, square = state[0], state[1], state[2], state[3]
    keep, step = np.float32(1 - decay), np.float32(rate)
    for at in range(len(values)):
        # The tiny term keeps unused weights' moments from sinking into slow subnormal numbers.
        slope, slopes[at] = slopes[at] + np.float32(1e-15), 0
        mean[at] += np.float32(0.1) * (slope - mean[at])
        square[at] += np.float32(0.005) * (slope * slope - square[at])
        values[at] = values[at] * keep - step * mean[at] / (np.sqrt(square[at]) + np.float32(0.02))


class _Parameter:
    """The parts of one family."""

    def __init__(self, family: kinship.Family) -> None:
        self.family = family
        # Their values, their gradient, and its two moments.
        self.state = _zeros(4, family.parts.max() + 1, LANES)
        self.values = self.state[0]

    def take_from(self, rows: Rows) -> None:
        """Moves what the kin of each part have in common out of `rows`."""
        parts = self.family.parts
        kinship.gather(self.values, parts, rows)
        self.values /= np.bincount(parts[parts != kinship.NO_PART]).clip(1)[:, None]
        kinship.spread(-self.values, parts, rows)

    def step(self, slope: Rows, rate: float) -> None:
        parts, pace, decay = self.family
        kinship.gather(self.state[1], parts, slope)
        _adam_step(self.state.reshape(4, -1), rate * pace, rate * decay)


class Student:
    """A network in training."""

    def __init__(self, samples: NDArray[Any], start: weights.Weights | None, seed: int) -> None:
        # Neighbours share a game, so what is held out is one block.
        self._held_out, self._taught = np.split(samples, [max(len(samples) // _HOLD_OUT_ONE_IN, 1)])
        self._talented, self._seed = bool(samples["talents"].any()), seed
        self._first_rate = _FIRST_RATE if start is None else _FIRST_RATE / 2
        self._rng = np.random.default_rng(seed)
        self._parameters = [_Parameter(family) for family in kinship.families(self._talented)]
        self._rows, self._slope = _zeros(*SHAPE), _zeros(*SHAPE)
        self._room = gradient.new_sights(), new_record(gradient.WORK)
        rows = self._random_rows() if start is None else _to_floats(start)
        for parameter in self._parameters:
            parameter.take_from(rows)

    def study(self, epoch: int, epochs: int) -> Iterator[float]:
        self._rng = np.random.default_rng([self._seed, epoch])
        order = self._rng.permutation(len(self._taught))
        batches = max(len(order) // BATCH, 1)
        for number in range(batches):
            done = (epoch * batches + number + 1) / (epochs * batches)
            self._assess(np.take(self._taught, order[number * BATCH : (number + 1) * BATCH]))
            for parameter in self._parameters:
                parameter.step(self._slope, _LAST_RATE + self._first_rate * (1 - done))
            yield done

    def save(self, epochs_done: int) -> bytes:
        np.savez(file := io.BytesIO(), epochs_done, *(each.state for each in self._parameters))
        return file.getvalue()

    def restore(self, checkpoint: bytes) -> int:
        epochs_done, *saved = np.load(io.BytesIO(checkpoint)).values()
        for parameter, state in zip(self._parameters, saved, strict=True):
            parameter.state[:] = state
        return int(epochs_done)

    def error(self) -> float:
        return self._assess(self._held_out)

    def network(self) -> bytes:
        result = weights.blank()
        result[:] = np.rint(self._summed() * _scales())
        for heights in _heights(result):
            heights[:] = np.diff(heights, axis=-2, prepend=0)
        return weights.to_bytes(result)

    def _random_rows(self) -> Rows:
        """Alike for every builder, so that a lane means the same in each bucket."""
        rows, by_meaning = _zeros(*SHAPE), self._parameters[1]
        noise = self._rng.normal(0, 0.03, by_meaning.values.shape).astype(np.float32)
        kinship.spread(noise, by_meaning.family.parts, rows)
        buckets = weights.buckets(rows)
        buckets[:, :, BOARD_ROWS:] = 0
        buckets[:, :, weights.OWN_TALENT : weights.RIVAL_TALENT] = 0.25
        buckets[_OUTPUTS] = self._rng.normal(0, 0.4, LANES)
        # What is good for a rival's builder is bad for the mover.
        buckets[weights.LEVELS :][_OUTPUTS] *= -1
        return rows

    def _summed(self) -> Rows:
        self._rows[:] = 0
        for parameter in self._parameters:
            kinship.spread(parameter.values, parameter.family.parts, self._rows)
        # The engine's products fit 16 bits only within these bounds.
        outputs = weights.buckets(self._rows)[_OUTPUTS]
        outputs.clip(-_LARGEST_OUTPUT, _LARGEST_OUTPUT, out=outputs)
        return self._rows

    def _assess(self, samples: NDArray[Any]) -> float:
        """The mean squared error. It leaves the gradient in `_slope`."""
        self._slope[:], chance = 0, int(self._rng.integers(1 << 62))
        loss = gradient.accumulate(
            self._summed(), self._slope, samples, self._talented, chance, *self._room
        )
        return loss / max(len(samples), 1)


def _scales() -> Rows:
    """What a weight of 1 is in each row of the file."""
    scales = np.full((SHAPE[0], 1), CEILING, np.float32)
    weights.buckets(scales)[_OUTPUTS] = weights.OUTPUT_SCALE
    return scales


def _heights(rows: NDArray[Any]) -> Iterator[NDArray[Any]]:
    """Views of the rows of `TIERS`, by square and level."""
    for group in (weights.buckets(rows), weights.lenses(rows)):
        yield group[:, :, :PARTNER].reshape(*group.shape[:2], 25, 4, LANES, copy=False)


def _to_floats(network: weights.Weights) -> Rows:
    rows = network.astype(np.float32) / _scales()
    for tiers in _heights(rows):
        tiers[:] = tiers.cumsum(axis=-2)
    return rows
