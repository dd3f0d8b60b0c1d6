"""The record that holds one search's state."""

import numpy as np

from clifftop.engine.native import limits, root, transposition
from clifftop.engine.native.grid import CELLS

MAX_PLY = 32
ACTIONS_PER_PLY = 14_000  # 435 pairs of workers with 30 targets each, and the plain actions

# A tile's `order` is ORDER_PER_Q * q + r, which sorts tiles as the rules do.
ORDER_PER_Q = 256

SEARCH = np.dtype(
    [
        ("tile_at", "i1", CELLS),
        ("cell_of", "i8", 64),
        ("rings", "i8", 64),  # the tiles around each tile
        ("beside", "i1", (64, 8)),  # the tile across each edge
        ("order", "i8", 64),
        # The ruleset's numbers.
        ("most_tiles", "i8"),
        ("towers", "i8"),
        ("layers", "i8"),
        ("fewest_to_sacrifice", "i8"),
        ("last_turn", "i8"),
        ("quiet_turns", "i8"),
        ("deciding_turn", "i8"),
        *transposition.FIELDS,
        *limits.FIELDS,
        ("best_action", "i8"),
        ("best_value", "i8"),
        ("noise_seed", "i8"),
        ("noise_mask", "i8"),
        # The addresses of the network's weights and of `patterns.entries`.
        ("weights", "i8"),
        ("entries", "i8"),
        ("contents", "i1", 64),  # of each tile, while patterns are read
        ("patterns", "i8", 64),  # of each tile, while a position's actions are scored
        # Each ply's move list, and the same with each action's static value above it.
        ("actions", "i8", (MAX_PLY + 2) * ACTIONS_PER_PLY),
        ("scored", "i8", (MAX_PLY + 1) * ACTIONS_PER_PLY),
        *root.FIELDS,
        ("tries_every_pair", "i8"),  # of workers, in a sacrifice at the root
    ],
    align=True,
)
