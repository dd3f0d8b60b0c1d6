"""Hexagonal cells in axial coordinates, written `q,r`."""

import re

from clifftop.core.errors import InvalidInput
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
        raise InvalidInput(f"{quote(text)} is not a cell; write one as q,r, such as 1,-2.")
    return int(match[1]), int(match[2])
