"""Fits the network to labelled positions."""

import io
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.core.native.lanes import CEILING, LANES
from clifftop.games.spires.engine import gradient, weights
from clifftop.games.spires.engine.weights import BUCKETS, LEVELS, OUTPUT, ROLES, ROWS, TALENT_SLOTS

Floats = NDArray[np.float32]

BATCH = 8192
_FIRST_RATE, _LAST_RATE = 4e-3, 2e-5
_DECAY = 0.02
_HOLD_OUT_ONE_IN = 100
_OUTPUTS = slice(OUTPUT, OUTPUT + TALENT_SLOTS)
_LARGEST_OUTPUT = 127 / weights.OUTPUT_SCALE
_BY_TALENT = (weights.OWN_TALENT, OUTPUT)


class _Parameter:
    def __init__(self, values: NDArray[Any]) -> None:
        self.values = values.astype(np.float32)
        self.moments = np.zeros((2, values.size), np.float32)

    def step(self, slope: Floats, rate: float) -> None:
        mean, square = self.moments
        gradient.adam_step(self.values.reshape(-1), slope.ravel(), mean, square, rate, _DECAY)


class Student:
    """A network in training.

    Each weight is a sum of its own part and of parts that it shares with its kin, so that rare
    levels and talents learn from the common ones.
    """

    def __init__(self, samples: NDArray[Any], start: weights.Weights | None, seed: int) -> None:
        # Neighbours share a game, so what is held out is one block.
        self._held_out, self._taught = np.split(samples, [max(len(samples) // _HOLD_OUT_ONE_IN, 1)])
        self._talented, self._seed = bool(samples["talents"].any()), seed
        self._first_rate = _FIRST_RATE if start is None else _FIRST_RATE / 3
        self._rng = rng = np.random.default_rng(seed)
        shape = (ROLES * LEVELS, BUCKETS // (ROLES * LEVELS), ROWS, LANES)
        self._own = _Parameter(np.zeros(shape))
        self._across_stands = _Parameter(np.zeros(shape[1:]))
        self._across_talents = _Parameter(np.zeros((2, *shape[:2], 1, LANES)))
        if start is not None:
            self._own.values[:] = _to_floats(start).reshape(shape)
            return
        inputs = self._across_stands.values[:, : weights.OWN_TALENT]
        inputs[:] = rng.normal(0, 0.06, inputs.shape)
        biases, outputs = self._across_talents.values
        biases[:], outputs[:] = 0.25, rng.normal(0, 0.1, outputs.shape)

    def study(self, epoch: int, epochs: int) -> Iterator[float]:
        self._rng = np.random.default_rng([self._seed, epoch])
        order = self._rng.permutation(len(self._taught)).astype(np.uint32)
        batches = max(len(order) // BATCH, 1)
        for number in range(batches):
            done = (epoch * batches + number + 1) / (epochs * batches)
            batch = np.take(self._taught, order[number * BATCH : (number + 1) * BATCH])
            rate = _LAST_RATE + self._first_rate * (1 + math.cos(math.pi * done)) / 2
            self._step(self._assess(batch)[1], rate)
            yield done

    def save(self, epochs_done: int) -> bytes:
        np.savez(file := io.BytesIO(), epochs_done, *self._arrays())
        return file.getvalue()

    def restore(self, checkpoint: bytes) -> int:
        epochs_done, *saved = np.load(io.BytesIO(checkpoint)).values()
        for array, values in zip(self._arrays(), saved, strict=True):
            array[:] = values
        return int(epochs_done)

    def error(self) -> float:
        return self._assess(self._held_out)[0]

    def network(self) -> bytes:
        floats = self._floats().reshape(weights.SHAPE)
        scaled = np.rint(floats * CEILING)
        scaled[:, _OUTPUTS] = np.rint(floats[:, _OUTPUTS] * weights.OUTPUT_SCALE)
        heights = scaled[:, : weights.PARTNER].reshape(BUCKETS, 25, 4, LANES)
        tiers = np.diff(heights, axis=2, prepend=0)
        scaled[:, : weights.PARTNER] = tiers.reshape(BUCKETS, -1, LANES)
        result = weights.blank()
        result[:] = scaled
        return weights.to_bytes(result)

    def _arrays(self) -> list[Floats]:
        parts = (self._own, self._across_stands, self._across_talents)
        return [array for part in parts for array in (part.values, part.moments)]

    def _floats(self) -> Floats:
        floats: Floats = self._own.values + self._across_stands.values
        for first, shared in zip(_BY_TALENT, self._across_talents.values, strict=True):
            floats[:, :, first : first + TALENT_SLOTS] += shared
        # The engine's products fit 16 bits only within these bounds.
        outputs = floats[:, :, _OUTPUTS]
        excess = outputs - outputs.clip(-_LARGEST_OUTPUT, _LARGEST_OUTPUT)
        self._own.values[:, :, _OUTPUTS] -= excess
        outputs -= excess
        return floats

    def _assess(self, samples: NDArray[Any]) -> tuple[float, Floats]:
        floats = self._floats()
        slope = np.zeros_like(floats)
        loss = gradient.accumulate(
            floats.reshape(-1, LANES),
            slope.reshape(-1, LANES),
            samples,
            self._talented,
            int(self._rng.integers(1 << 62)),
            np.zeros((4, gradient.MOST_ROWS + 1), np.uint32),
            np.zeros((4, LANES), np.float32),
        )
        return loss / max(len(samples), 1), slope

    def _step(self, slope: Floats, rate: float) -> None:
        self._own.step(slope, rate)
        self._across_stands.step(slope.sum(axis=0), rate)
        by_talent = [slope[:, :, first : first + TALENT_SLOTS].sum(axis=2) for first in _BY_TALENT]
        self._across_talents.step(np.stack(by_talent), rate)


def _to_floats(network: weights.Weights) -> Floats:
    floats = (network / CEILING).astype(np.float32)
    floats[:, _OUTPUTS] = network[:, _OUTPUTS] / weights.OUTPUT_SCALE
    tiers = floats[:, : weights.PARTNER].reshape(BUCKETS, 25, 4, LANES)
    floats[:, : weights.PARTNER] = tiers.cumsum(axis=2).reshape(BUCKETS, -1, LANES)
    return floats
