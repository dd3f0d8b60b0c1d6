"""The record that holds all of one search's state."""

import numpy as np

from clifftop.engine.native import limits, transposition
from clifftop.engine.native.lanes import LANES
from clifftop.games.spires.engine.nnue.weights import STANDS

MAX_PLY = 80
# Room for one position. The Runner needs most: 253 pairs of squares with up to 16 sites each.
STANCES_PER_PLY = 328
TURNS_PER_PLY = 4200
MAX_LINES = 8

VIEWS = 2 * STANDS * 25  # with talents, each guild has its own
HISTORY_SIDE = 26 * 26 * 26
CORRECTIONS = 1 << 15

SEARCH = np.dtype(
    [
        # Vectors come first, where they are aligned.
        ("views", "i2", (VIEWS + 4, LANES)),  # accumulators; then the four of the current stance
        ("viewed", "i8", (VIEWS, 2)),  # the pieces that each accumulator holds
        ("address", "i8"),  # of this record
        ("network", "i8"),
        ("buckets", "i8", 4),  # for each builder of the current stance
        ("outputs", "i8", 4),
        ("squares", "i8", 4),
        *transposition.FIELDS,
        *limits.FIELDS,
        ("searched", "i8"),  # the positions whose turns were looked at
        ("best_turn", "i8"),
        ("best_value", "i8"),
        ("depth", "i8"),
        ("whim", "i8"),  # seeds the root's slight likes and dislikes; 0 for none
        ("excluded", "i8", MAX_LINES),  # turns that the root leaves out
        ("killers", "i8", MAX_PLY + 2),
        ("history", "i2", 2 * HISTORY_SIDE),
        ("by_builders", "i2", CORRECTIONS),
        ("by_rivals", "i2", CORRECTIONS),
        ("stances", "i8", MAX_PLY * STANCES_PER_PLY),
        ("sites", "i8", MAX_PLY * STANCES_PER_PLY),
        ("turns", "i8", MAX_PLY * TURNS_PER_PLY),
        ("ranks", "i4", MAX_PLY * TURNS_PER_PLY),
        ("values", "i2", MAX_PLY * TURNS_PER_PLY),
    ],
    align=True,
)
