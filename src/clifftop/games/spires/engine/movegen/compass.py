"""The direction of a step, which may also be a jump over a square or a step across the edge."""

from typing import Any

import numpy as np

from clifftop.engine.native.bits import lowest_bit
from clifftop.engine.native.jit import inline

# In files and ranks. The directions are numbered from 1, clockwise from north, and 0 is none.
_STRIDES = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def _tables() -> tuple[Any, Any, Any]:
    directions = np.zeros((25, 25), np.uint8)
    onward, toward = np.zeros((2, 25, 9), np.int64)
    for square in range(25):
        rank, file = divmod(square, 5)
        for direction, (across, up) in enumerate(_STRIDES, 1):
            line = [(file + n * across, rank + n * up) for n in (1, 2)]
            targets = [5 * y + x for x, y in line if 0 <= x < 5 and 0 <= y < 5]
            onward[square, direction] = 1 << targets[0] if targets else 0
            for target in targets or [5 * ((rank + up) % 5) + (file + across) % 5]:
                directions[square, target] = direction
                toward[square, direction] |= 1 << target
    return directions, onward, toward


_DIRECTIONS, _ONWARD, _TOWARD = _tables()
_DIAGONALS = np.bitwise_or.reduce(_TOWARD[:, 2::2], axis=1)


@inline
def direction_of(source: int, target: int) -> int:
    return int(_DIRECTIONS[lowest_bit(source), lowest_bit(target)])


@inline
def onward(square: int, direction: int) -> int:
    """The next square on the board in that direction, or 0."""
    return int(_ONWARD[lowest_bit(square), direction])


@inline
def toward(square: int, direction: int) -> int:
    """The squares to which a step from `square` is in that direction."""
    return int(_TOWARD[lowest_bit(square), direction])


@inline
def diagonals(square: int) -> int:
    """The squares to which a step from `square` is diagonal."""
    return int(_DIAGONALS[lowest_bit(square)])
