"""Two ways to a network's value of a position: the search's, and the learner's."""

import functools

import numba
import numpy as np

from clifftop.engine.nnue import inference
from clifftop.games.spires.engine import accumulator
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.nnue import samples
from clifftop.games.spires.engine.nnue.features import SpiresFeatures
from clifftop.games.spires.engine.nnue.shape import NO_TALENT, TOKEN_ROWS, known_talents, shape_for
from clifftop.games.spires.rules.squares import SQUARES


@functools.cache
def _evaluate():
    return numba.njit(lambda record, position: accumulator.evaluate(record, position))


def searched_value(searcher, state):
    searcher.pairing.fit(position_of(state))
    return _evaluate()(searcher.record, position_of(state))


def label_of(state, seat):
    """A spent power counts as none."""
    return NO_TALENT if state.memories[seat].spent else state.talents[seat] or NO_TALENT


def tokens_of(state, seat):
    """Squares, and from 25 a tally."""
    number, mark, squares, _ = state.memories[seat]
    match state.talents[seat]:
        case "miller":
            return [(17, 18, 13, 8, 7, 6, 11, 16)[number - 1]] if number else []
        case "notary":
            number = 3 - number
    return [*squares, *([] if mark is None else [mark]), *range(25, TOKEN_ROWS)[:number]]


def shard_of(state, talents):
    (sample,) = one = np.zeros(1, samples.SAMPLE)
    seats = (state.side, 1 - state.side)
    sample["pieces"] = [
        sum(1 << at for at in SQUARES if state.heights[at] > level or at in state.caps)
        for level in range(4)
    ]
    sample["builders"] = [sum(1 << at for at in state.builders[seat]) for seat in seats]
    sample["talents"] = [talents.index(label_of(state, seat)) for seat in seats]
    sample["tokens"] = [sum(1 << token for token in tokens_of(state, seat)) for seat in seats]
    sample["banned"] = state.no_climb
    return samples.shard_of(one, talents)


def learners_value(net, state):
    net = net.grown(net.shape.with_labels_of(shape_for(filter(None, state.talents))))
    shard = shard_of(state, known_talents(net.shape))
    features = SpiresFeatures(shard)
    accumulators = features.new_accumulators(1)
    count = features.list_active(shard.samples, np.zeros(1, np.int64), accumulators)
    return inference.evaluate(net.weights, accumulators[:count])
