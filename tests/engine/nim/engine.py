"""Nim's features, and a search that knows nothing else. Its budget of nodes is taken as a depth."""

import functools
import itertools

import numpy as np

from clifftop.engine.nnue import inference, targets
from clifftop.engine.nnue.features import FeatureSet
from clifftop.engine.nnue.shape import Block, Group, Shape
from tests.engine.nim.rules import HEAPS, SIZES

VARIANTS = ("base",)

SAMPLE = np.dtype([("heaps", "u1", HEAPS), *targets.FIELDS])
SHAPE = Shape(
    "nim", (Group((Block("bias"), Block("heaps", HEAPS * SIZES), Block("output", is_output=True))),)
)
_ORDERS = np.array(list(itertools.permutations(range(HEAPS))))


class NimFeatures(FeatureSet):
    """One accumulator, which sums a bias and each heap's size. The heaps' order is a symmetry."""

    shape, symmetries, most_features = SHAPE, len(_ORDERS), 1 + HEAPS

    def list_active(self, samples, symmetries, accumulators):
        active = accumulators[: len(samples)]
        active["sample"], active["count"] = range(len(samples)), self.most_features
        active["output"] = SHAPE.first_row("output")
        active["features"][:, 0] = SHAPE.first_row("bias")
        places = SHAPE.first_row("heaps") + SIZES * _ORDERS[symmetries]
        active["features"][:, 1:] = places + samples["heaps"]
        return len(samples)


def variant(state):
    return "base"


def prepare(variant):
    pass


class Searcher:
    def __init__(self, network, depth):
        self._network, self._depth = network, depth
        self._negamax = functools.cache(self._negamax)

    def choose(self, state):
        return min(state.moves(), key=lambda move: self._negamax(state.play(move), self._depth - 1))

    def value(self, state):
        return self._negamax(state, self._depth)

    def _negamax(self, state, depth):
        if state.result:
            return -inference.MAX_VALUE
        if depth == 0:
            return self._evaluate(state)
        return max(-self._negamax(state.play(move), depth - 1) for move in state.moves())

    def _evaluate(self, state):
        features, samples = NimFeatures(), np.zeros(1, SAMPLE)
        samples["heaps"], accumulators = state.heaps, features.new_accumulators(1)
        features.list_active(samples, np.zeros(1, int), accumulators)
        return inference.evaluate(self._network.weights, accumulators)
