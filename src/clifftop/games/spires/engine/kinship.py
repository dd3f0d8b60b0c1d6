"""Which of the network's rows learn together.

In training, a row is the sum of one part from each *family* that it belongs to. So a rare level,
square or talent starts from what its kin have learnt, and its own part only corrects that.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.jit import entry
from clifftop.engine.native.lanes import add, read_row, write_row
from clifftop.games.spires.engine import weights
from clifftop.games.spires.engine.weights import BOARD_ROWS, FIRST_LENS, SHAPE, TALENT_SLOTS

NO_PART = -1

# The share of the learning rate, and the weight decay. Parts that few positions reach learn slowly
# and fade quickly, or they would learn those positions by heart.
_COMMON, _RARE = (1.0, 0.1), (0.3, 1.0)


class Family(NamedTuple):
    parts: NDArray[np.int32]  # for each of the network's rows, numbered from 0, or NO_PART
    pace: float
    decay: float


def families(talented: bool) -> list[Family]:
    """The widest first. The last gives each row that is trained a part of its own."""
    stand, home, row = np.indices((weights.STANDS, len(weights.HOMES), weights.ROWS))
    kind, square, level = row // 100, row % 100 // 4, row % 4
    # A row about a square is the same to every builder that has the square at the same offset.
    offset = 9 * weights.UP[home, square] + weights.ACROSS[home, square] + 40
    meaning = np.where(row < BOARD_ROWS, weights.ROWS + (offset * 3 + kind) * 4 + level, row)
    by_talent = (row >= weights.OWN_TALENT) & (row < weights.BANNED)
    but_for_talent = (row - weights.OWN_TALENT) // TALENT_SLOTS
    used = row != weights.NOTHING
    own = np.arange(SHAPE[0], dtype=np.int32)
    weights.buckets(own)[~used] = NO_PART
    if not talented:
        own[FIRST_LENS:] = NO_PART
    return [
        Family(_parts(by_talent, but_for_talent), *_COMMON),
        Family(_parts(used, meaning), *_COMMON),
        Family(_parts(used, stand, meaning), *_COMMON),
        Family(_parts(by_talent, stand, home, but_for_talent), *_COMMON),
        Family(_parts(used, home, row), *_RARE),
        Family(own, *_RARE),
    ]


def _parts(members: NDArray[np.bool_], *traits: NDArray[Any]) -> NDArray[np.int32]:
    """Gives the buckets' `members` one part for each combination of `traits`."""
    parts = np.full(SHAPE[0], NO_PART, np.int32)
    combinations = np.stack([trait[members] for trait in traits], axis=1)
    numbers = np.unique(combinations, axis=0, return_inverse=True)[1]
    weights.buckets(parts)[members] = numbers.reshape(-1, 1)
    return parts


@entry
def spread(values: Any, parts: Any, rows: Any) -> None:
    """Adds to each of `rows` the value of its part."""
    for row in range(len(parts)):
        if parts[row] != NO_PART:
            write_row(rows, row, add(read_row(rows, row), read_row(values, parts[row])))


@entry
def gather(values: Any, parts: Any, rows: Any) -> None:
    """Adds each of `rows` to the value of its part."""
    for row in range(len(parts)):
        if parts[row] != NO_PART:
            write_row(values, parts[row], add(read_row(values, parts[row]), read_row(rows, row)))
