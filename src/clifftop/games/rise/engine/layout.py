"""The record that holds one search's state, and the position that passes down it.

Tiles are numbered as they are laid, so that any set of them is one 64-bit mask. A *cell* is a
place on the wrapped `grid`.
"""

from typing import NamedTuple

import numpy as np

from clifftop.engine.native import limits, transposition
from clifftop.engine.native.grid import CELLS

NO_TILE = 62  # a bit that no mask of tiles has

MAX_PLY = 32
ACTIONS_PER_PLY = 14_000  # 435 pairs of workers with 30 targets each, and the plain actions

# An action is its kind, then up to three cells of 12 bits: two sources and the target.
PLACE, MOVE, JUMP, STRIKE, DROP, TILE, PASS = range(1, 8)
KINDS = ("", "place", "move", "jump", "strike", "drop", "tile", "pass")
TARGET, SOURCE, SECOND = 3, 15, 27

SEARCH = np.dtype(
    [
        ("tile_at", "i1", CELLS),
        ("cell_of", "i8", 64),
        ("rings", "i8", 64),  # the tiles around each tile
        ("beside", "i1", (64, 8)),  # the tile across each edge
        ("order", "i8", 64),  # sorts tiles by (q, r)
        # The ruleset's numbers.
        ("most_tiles", "i8"),
        ("towers", "i8"),
        ("layers", "i8"),
        ("fewest_to_sacrifice", "i8"),
        ("last_turn", "i8"),
        ("quiet_turns", "i8"),
        *transposition.FIELDS,
        *limits.FIELDS,
        ("best_action", "i8"),
        ("best_value", "i8"),
        ("depth", "i8"),
        ("whim", "i8"),  # seeds a blur on the evaluation, so that games vary
        ("blur", "i8"),
        ("actions", "i8", (MAX_PLY + 2) * ACTIONS_PER_PLY),
        ("ranks", "i8", MAX_PLY * ACTIONS_PER_PLY),
    ],
    align=True,
)


class Position(NamedTuple):
    """As the side to move sees it. The tiles themselves are in the record."""

    own: int
    rivals: int
    own_towers: int
    rival_towers: int
    layer_2: int  # the towers that lack one layer at most
    layer_3: int  # the finished ones
    own_force: int  # workers that have not been jumped
    rival_force: int
    tiles: int  # how many
    actions_left: int
    turn: int
    last_progress: int
    key: int  # of the pieces on the board
