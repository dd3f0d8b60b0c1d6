"""What has been built, and what is left in the box."""

from functools import lru_cache
from typing import NamedTuple

from clifftop.games.spires.rules.squares import SQUARES, Square

TOP_LEVEL = 3


class Box(NamedTuple):
    """Pieces by kind. A square of height h takes its next piece from `box[h]`."""

    level_1: int
    level_2: int
    level_3: int
    caps: int


FULL_BOX = Box(22, 18, 14, 18)


class Board(NamedTuple):
    heights: tuple[int, ...]
    caps: frozenset[Square]
    supply: Box | None  # the full box; None when pieces cannot run out

    @property
    def box(self) -> Box | None:
        """The pieces left; None when they cannot run out."""
        return self.supply and pieces_left(self.supply, self.heights, self.caps)

    @property
    def complete_spires(self) -> int:
        """The caps on level 3."""
        return sum(map(self.takes_cap, self.caps))

    def takes_cap(self, square: Square) -> bool:
        """Whether an ordinary build on `square` is a cap."""
        return self.heights[square] == TOP_LEVEL

    def built(self, square: Square, cap: bool) -> "Board":
        if cap:
            return Board(self.heights, self.caps | {square}, self.supply)
        return self.with_height(square, self.heights[square] + 1)

    def with_height(self, square: Square, height: int) -> "Board":
        heights, caps, supply = self
        return Board((*heights[:square], height, *heights[square + 1 :]), caps, supply)

    def differences(self, other: "Board") -> list[Square]:
        """The squares on which the two are not built alike, in rising order."""
        capped = self.caps ^ other.caps
        return [at for at in SQUARES if self.heights[at] != other.heights[at] or at in capped]


@lru_cache(maxsize=256)
def pieces_left(full: Box, heights: tuple[int, ...], caps: frozenset[Square]) -> Box:
    threes = heights.count(3)
    twos = threes + heights.count(2)
    ones = twos + heights.count(1)
    level_1, level_2, level_3, all_caps = full
    return Box(level_1 - ones, level_2 - twos, level_3 - threes, all_caps - len(caps))
