"""The forward pass in 16-bit integers, for a compiled search.

An engine that updates its accumulators as moves are played needs only `forward` and `to_value`.
`evaluate` sums them afresh.
"""

from typing import Any

from clifftop.engine.native import lanes
from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.lanes import CEILING, LANES_BYTES, Lanes, Sums, add, load
from clifftop.engine.nnue.settings import OUTPUT_SCALE

LOGIT = 256  # the value of log-odds of 1
MAX_VALUE = 4000

_TO_VALUE = round(2**32 * LOGIT / (CEILING**2 * OUTPUT_SCALE))


@inline
def forward(accumulator: Lanes, output_weights: Lanes) -> Sums:
    """What one accumulator adds to the output. Add these up with `lanes.add`."""
    return lanes.activate(accumulator, output_weights)


@inline
def to_value(sums: Sums) -> int:
    return min(max(lanes.total(sums) * _TO_VALUE >> 32, -MAX_VALUE), MAX_VALUE)


@inline
def _refreshed(address: int, accumulator: Any) -> Sums:
    summed = load(address + accumulator.features[0] * LANES_BYTES)
    for at in range(1, accumulator.count):
        summed = add(summed, load(address + accumulator.features[at] * LANES_BYTES))
    return forward(summed, load(address + accumulator.output * LANES_BYTES))


@entry
def evaluate(weights: Any, accumulators: Any) -> int:
    """The mover's value of one position, from what `FeatureSet.list_active` gave for it."""
    address = plain(weights.ctypes.data)
    sums = _refreshed(address, accumulators[0])
    for index in range(1, len(accumulators)):
        sums = add(sums, _refreshed(address, accumulators[index]))
    return to_value(sums)
