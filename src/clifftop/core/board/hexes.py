"""Hexagonal cells in axial coordinates, written `q,r`."""

import math
import re
from collections.abc import Collection

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.text import quote

Cell = tuple[int, int]

# Edge e of a cell faces DIRECTIONS[e].
DIRECTIONS: tuple[Cell, ...] = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))

_CELL = re.compile(r"([+-]?[0-9]{1,3}),([+-]?[0-9]{1,3})")


def across(cell: Cell, edge: int) -> Cell:
    dq, dr = DIRECTIONS[edge]
    return cell[0] + dq, cell[1] + dr


def opposite(edge: int) -> int:
    return (edge + 3) % 6


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six cells around `cell`, in the order of its edges."""
    q, r = cell
    return (q + 1, r), (q + 1, r - 1), (q, r - 1), (q - 1, r), (q - 1, r + 1), (q, r + 1)


def write_cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def read_cell(text: str) -> Cell:
    match = _CELL.fullmatch(text)
    if match is None:
        raise InvalidInput(
            msg("{text} is not a cell; write one as q,r, such as 1,-2.", text=quote(text))
        )
    return int(match[1]), int(match[2])


def are_connected(cells: Collection[Cell]) -> bool:
    left = set(cells)
    reached = [left.pop()] if left else []
    for cell in reached:
        found = left.intersection(neighbours(cell))
        left -= found
        reached += found
    return not left


def centre(cell: Cell) -> tuple[float, float]:
    """Where a cell lies in a picture, for hexagons of radius 1 with a corner at the top."""
    return math.sqrt(3) * (cell[0] + cell[1] / 2), 1.5 * cell[1]
