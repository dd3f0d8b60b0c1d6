"""Tiles, their building spaces, and which spaces are adjacent."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clifftop.core.hexes import Cell, across, opposite, write_cell

LANDS = {"yellow": "Golden Fields", "blue": "Cyan Springs", "red": "Crimson Valley"}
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


# Colour, how many, and how many of those have a boost.
STACK = tuple(
    Face(colour, number < boosts)
    for colour, count, boosts in (("yellow", 10, 3), ("blue", 12, 4), ("red", 8, 3))
    for number in range(count)
)


def _tiles(colour: str, *cells: Cell, rotation: int = 0) -> tuple[Tile, ...]:
    return tuple(Tile(cell, Face(colour), rotation) for cell in cells)


# By the number of players. The first of each is the default.
LAYOUTS = {
    2: {"springs": _tiles("blue", (0, 0)), "fields": _tiles("yellow", (0, 0), (1, 0))},
    3: {
        "fields": _tiles("yellow", (0, 0), (1, 0), (0, 1)),
        "row": _tiles("yellow", (0, 0), (1, 0), (2, 0)),
        "valley": _tiles("red", (0, 0)),
    },
    4: {
        "springs": _tiles("blue", (0, 0), (1, 0), rotation=1),
        "fields": _tiles("yellow", (0, 0), (1, 0), (0, 1), (1, -1)),
    },
}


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

    def layout(self, players: int) -> str | None:
        """The starting layout for so many players that the tiles begin with."""
        layouts = LAYOUTS[players].items()
        return next((name for name, start in layouts if self.tiles[: len(start)] == start), None)

    def colour(self, space: Space) -> str:
        return self.by_cell[space.cell].face.colour

    def has_boost(self, space: Space) -> bool:
        return space.part == 0 and self.by_cell[space.cell].face.boost

    def free_cells_beside(self, space: Space) -> set[Cell]:
        tile = self.by_cell[space.cell]
        cells = {across(tile.cell, edge) for edge in range(6) if tile.space_at(edge) == space}
        return cells - self.by_cell.keys()
