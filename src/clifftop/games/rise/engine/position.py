"""A position on bitboards, and an action as one integer.

Tiles are numbered as they are laid, so that any set of them is one 64-bit mask. A *cell* is a
place on the wrapped `grid`.
"""

from typing import NamedTuple

from clifftop.engine.native.grid import CELLS
from clifftop.engine.native.jit import inline

NO_TILE = 62  # a bit that no mask of tiles has
EDGES = 6

# An action is its kind in 3 bits, and then up to three cells of 12 bits, at these shifts.
PLACE, MOVE, JUMP, STRIKE, DROP, TILE, PASS = range(1, 8)
KINDS = ("", "place", "move", "jump", "strike", "drop", "tile", "pass")
KIND_MASK = 7
TARGET, SOURCE, SECOND = 3, 15, 27
ACTION_BITS = 40


class Position(NamedTuple):
    """As the side to move sees it. The tiles themselves are in the search's record."""

    own: int
    rivals: int
    own_towers: int
    rival_towers: int
    nearly_finished: int  # the towers that lack one layer at most
    finished: int
    own_unjumped: int  # how many workers, on the board or in the supply
    rival_unjumped: int
    tiles: int  # how many
    actions_left: int
    turn: int
    last_progress: int
    key: int  # the Zobrist hash of what has changed on the board since the root


@inline
def kind_of(action: int) -> int:
    return action & KIND_MASK


@inline
def cell_in(action: int, shift: int) -> int:
    return action >> shift & CELLS - 1


@inline
def stem_of(action: int) -> int:
    """All but its target."""
    return action & ~(CELLS - 1 << TARGET)


@inline
def vacant_tiles(p: Position) -> int:
    return (1 << p.tiles) - 1 & ~(p.own | p.rivals | p.own_towers | p.rival_towers)


@inline
def opposite(edge: int) -> int:
    return (edge + EDGES // 2) % EDGES
