"""Tiles, their building spaces, and which spaces are adjacent."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clifftop.core.board.hexes import Cell, across, opposite, write_cell

SPACES = {"yellow": 1, "blue": 2, "red": 3}
SPACE_LETTERS = "abc"


class Face(NamedTuple):
    """A tile that has not been laid. A boost is on its space 0."""

    colour: str
    boost: bool = False

    @property
    def rotations(self) -> range:
        """Those that give different spaces or a different place for the boost."""
        spaces = SPACES[self.colour]
        return range(1 if spaces == 1 else 6 if self.boost else 6 // spaces)


class Space(NamedTuple):
    cell: Cell
    part: int

    def __str__(self) -> str:
        return write_cell(self.cell) + SPACE_LETTERS[self.part]


class Tile(NamedTuple):
    cell: Cell
    face: Face
    rotation: int = 0

    @property
    def spaces(self) -> list[Space]:
        return [Space(self.cell, part) for part in range(SPACES[self.face.colour])]

    def space_at(self, edge: int) -> Space:
        return Space(self.cell, (edge - self.rotation) % 6 * SPACES[self.face.colour] // 6)


@dataclass(frozen=True)
class Land:
    tiles: tuple[Tile, ...]  # in the order laid

    @cached_property
    def by_cell(self) -> dict[Cell, Tile]:
        return {tile.cell: tile for tile in self.tiles}

    @cached_property
    def adjacent(self) -> dict[Space, frozenset[Space]]:
        """Every space, with those adjacent to it."""
        found = {space: set(tile.spaces) - {space} for tile in self.tiles for space in tile.spaces}
        for tile in self.tiles:
            for edge in range(6):
                if (other := self.by_cell.get(across(tile.cell, edge))) is not None:
                    found[tile.space_at(edge)].add(other.space_at(opposite(edge)))
        return {space: frozenset(others) for space, others in found.items()}

    def colour(self, space: Space) -> str:
        return self.by_cell[space.cell].face.colour

    def has_boost(self, space: Space) -> bool:
        return space.part == 0 and self.by_cell[space.cell].face.boost

    def free_cells_beside(self, space: Space) -> set[Cell]:
        tile = self.by_cell[space.cell]
        cells = {across(tile.cell, edge) for edge in range(6) if tile.space_at(edge) == space}
        return cells - self.by_cell.keys()
