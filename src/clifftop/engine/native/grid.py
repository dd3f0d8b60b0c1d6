"""Hex cells as numbers, on a 64×64 grid that wraps round. No game has the tiles to span it."""

from clifftop.core.board.hexes import DIRECTIONS, Cell

_SIDE = 64

CELLS = _SIDE * _SIDE
STEPS = tuple(dq + _SIDE * dr for dq, dr in DIRECTIONS)


def wrapped(cell: Cell) -> int:
    return (cell[0] + _SIDE * cell[1]) % CELLS
