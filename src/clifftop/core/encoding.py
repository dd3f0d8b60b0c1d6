"""What a game gives a learning library: numbers for its steps, and for what a seat sees."""

from collections.abc import Iterable, Sequence
from typing import Protocol, runtime_checkable

from clifftop.core.board.hexes import Cell, neighbours, write_cell
from clifftop.core.state import State
from clifftop.core.steps import Step


class Encoding(Protocol):
    """The game's `encoding` module. docs/learning.md gives each game's layout."""

    ACTIONS: int
    OBSERVATION_SIZE: int

    def actions(self, state: State, steps: Sequence[Step]) -> list[int]:
        """The number of each step on offer."""

    def observation(self, state: State, seat: int, taps: Sequence[Step]) -> list[int]:
        """What `seat` may know, with the taps that it has made in this move."""


@runtime_checkable
class Widening(Protocol):
    """An `encoding` whose released spaces have no room for what was added to the game since."""

    WIDE: Encoding

    def outgrows(self, state: State) -> bool:
        """Whether `state` needs the wide encoding."""


def free_cell_numbers(tiles: Iterable[Cell]) -> dict[str, int]:
    """A cell beside the tiles is 6 × the first tile beside it + the edge that it lies across."""
    numbers: dict[str, int] = {}
    for slot, tile in enumerate(tiles):
        for edge, cell in enumerate(neighbours(tile)):
            numbers.setdefault(write_cell(cell), 6 * slot + edge)
    return numbers


def padded(rows: Sequence[Sequence[int]], count: int, width: int) -> list[int]:
    """`rows` end to end, and then zeros, to make `count` of them."""
    return [number for row in rows for number in row] + [0] * width * (count - len(rows))
