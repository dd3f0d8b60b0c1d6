"""Two ways to a network's value of a position: the search's, and the learner's."""

import functools

import numba
import numpy as np

from clifftop.engine.nnue import inference
from clifftop.games.spires.engine import accumulator
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.nnue import samples
from clifftop.games.spires.engine.nnue.features import SpiresFeatures
from clifftop.games.spires.engine.nnue.shape import NO_TALENT, known_talents, shape_for
from clifftop.games.spires.rules.squares import SQUARES


@functools.cache
def _evaluate():
    return numba.njit(lambda record, position: accumulator.evaluate(record, position))


def searched_value(searcher, state):
    searcher.pairing.fit(position_of(state))
    return _evaluate()(searcher.record, position_of(state))


def shard_of(state, talents):
    (sample,) = one = np.zeros(1, samples.SAMPLE)
    seats = (state.side, 1 - state.side)
    sample["pieces"] = [
        sum(1 << at for at in SQUARES if state.heights[at] > level or at in state.caps)
        for level in range(4)
    ]
    sample["builders"] = [sum(1 << at for at in state.builders[seat]) for seat in seats]
    names = [state.talents[seat] for seat in seats]
    sample["talents"] = [talents.index(name or NO_TALENT) for name in names]
    sample["banned"] = state.no_climb
    return samples.shard_of(one, talents)


def learners_value(net, state):
    net = net.grown(net.shape.with_labels_of(shape_for(filter(None, state.talents))))
    shard = shard_of(state, known_talents(net.shape))
    features = SpiresFeatures(shard)
    accumulators = features.new_accumulators(1)
    count = features.list_active(shard.samples, np.zeros(1, np.int64), accumulators)
    return inference.evaluate(net.weights, accumulators[:count])
