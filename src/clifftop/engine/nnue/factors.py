"""Feature factorisation: which of a network's rows learn together.

In training, a row is the sum of one *virtual feature* from each factor that covers it. So a rare
feature starts from what similar ones have learnt, and its own weights only correct that.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.jit import entry
from clifftop.engine.native.lanes import add, read_row, write_row
from clifftop.engine.nnue.settings import WEIGHT_DECAY

NOT_COVERED = -1


class Factor(NamedTuple):
    virtual: NDArray[np.int32]  # each row's virtual feature, numbered from 0, or NOT_COVERED
    rate: float = 1.0  # its share of the learning rate
    weight_decay: float = WEIGHT_DECAY

    @property
    def size(self) -> int:
        return int(self.virtual.max()) + 1


def shared_by(covered: NDArray[np.bool_], *traits: NDArray[Any]) -> NDArray[np.int32]:
    """One virtual feature for each combination of `traits` among the `covered` rows."""
    virtual = np.full(len(covered), NOT_COVERED, np.int32)
    combinations = np.stack([trait[covered] for trait in traits], axis=1)
    virtual[covered] = np.unique(combinations, axis=0, return_inverse=True)[1].ravel()
    return virtual


@entry
def scatter(values: Any, virtual: Any, rows: Any) -> None:
    """Adds to each of `rows` the value of its virtual feature."""
    for row in range(len(virtual)):
        if virtual[row] != NOT_COVERED:
            write_row(rows, row, add(read_row(rows, row), read_row(values, virtual[row])))


@entry
def gather(values: Any, virtual: Any, rows: Any) -> None:
    """Adds each of `rows` to the value of its virtual feature."""
    for row in range(len(virtual)):
        feature = virtual[row]
        if feature != NOT_COVERED:
            write_row(values, feature, add(read_row(values, feature), read_row(rows, row)))
