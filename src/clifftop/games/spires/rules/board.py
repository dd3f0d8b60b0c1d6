"""What has been built, and what is left in the box."""

from functools import lru_cache
from typing import NamedTuple

from clifftop.games.spires.rules.squares import Square

TOP_LEVEL = 3


class Box(NamedTuple):
    """Pieces by kind. A square of height h takes its next piece from `box[h]`."""

    level_1: int
    level_2: int
    level_3: int
    caps: int


FULL_BOX = Box(22, 18, 14, 18)
PIECE_NAMES = ("level-1 tiers", "level-2 tiers", "level-3 tiers", "caps")


class Board(NamedTuple):
    heights: tuple[int, ...]
    caps: frozenset[Square]
    unlimited: bool

    @property
    def box(self) -> Box | None:
        """The pieces left; None when they cannot run out."""
        return None if self.unlimited else _left(self.heights, len(self.caps))

    def takes_cap(self, square: Square) -> bool:
        """Whether an ordinary build on `square` is a cap."""
        return self.heights[square] == TOP_LEVEL

    def built(self, square: Square, cap: bool) -> "Board":
        heights, caps, unlimited = self
        if cap:
            return Board(heights, caps | {square}, unlimited)
        raised = (*heights[:square], heights[square] + 1, *heights[square + 1 :])
        return Board(raised, caps, unlimited)


@lru_cache(maxsize=256)
def _left(heights: tuple[int, ...], caps: int) -> Box:
    threes = heights.count(3)
    twos = threes + heights.count(2)
    ones = twos + heights.count(1)
    full = FULL_BOX
    return Box(full.level_1 - ones, full.level_2 - twos, full.level_3 - threes, full.caps - caps)
