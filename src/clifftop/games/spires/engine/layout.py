"""The record that holds all of one search's state. Compiled code calls it `s`."""

import numpy as np

from clifftop.engine.native import limits, root, transposition
from clifftop.engine.native.lanes import LANES
from clifftop.engine.native.memory import Record, new_record
from clifftop.games.spires.engine.movegen import hooks
from clifftop.games.spires.engine.movegen.buffers import MAX_PLY, PREFIXES, SCRATCH, TURNS
from clifftop.games.spires.engine.nnue.shape import STANDS
from clifftop.games.spires.engine.nnue.weights import SETS

MAX_BUILDERS = 25

CACHED_ACCUMULATORS = SETS * STANDS * 25
# The history is kept by a turn's from, to and last build, each of which may be missing.
HISTORY_SQUARES, HISTORY_BUILDS = 26, 27
HISTORY_PER_SIDE = HISTORY_SQUARES * HISTORY_SQUARES * HISTORY_BUILDS
CORRECTIONS = 1 << 15

# The move picker of one ply. Its numbers are indices of `prefixes` and of `turns`.
_PICKER = np.dtype(
    [
        ("stage", "i8"),
        ("tt_turn", "i8"),
        ("skipped", "i8"),  # a turn that is not listed, because it is searched apart or left out
        ("next_prefix", "i8"),
        ("prefixes_end", "i8"),
        ("next_turn", "i8"),
        ("turns_end", "i8"),
        ("futile_value", "i8"),  # the most that a turn dropped as futile could be worth
        ("is_partial", "i8"),  # a frugal generator has left turns out
    ]
)

SEARCH = np.dtype(
    [
        # Vectors come first, where they are aligned: the cache, and then one for each builder.
        ("accumulators", "i2", (CACHED_ACCUMULATORS + MAX_BUILDERS, LANES)),
        ("cached_pieces", "i8", (CACHED_ACCUMULATORS, 2)),
        ("address", "i8"),  # of this record
        ("network", "i8"),
        ("builders", "i8"),  # how many accumulators are in use; the next three are for each
        ("buckets", "i8", MAX_BUILDERS),
        ("outputs", "i8", MAX_BUILDERS),
        ("squares", "i8", MAX_BUILDERS),
        *transposition.FIELDS,
        *limits.FIELDS,
        ("searched", "i8"),  # the positions whose turns were looked at
        ("best_turn", "i8"),
        ("best_value", "i8"),
        ("noise_seed", "i8"),  # varies the root's choice among nearly equal turns; 0 for none
        ("last_prefix", "i8"),  # the index past which the generator may not write
        ("truncated", "i8"),  # 1 once any turn has been left out for lack of room
        ("on_duty", "i8"),  # 1 while only turns with a required step are generated
        ("keeps_state", "i8"),  # 1 if either talent has tokens or can be spent
        ("frugal", "i8"),  # 1 while a generator may leave out its unlikely turns
        ("is_partial", "i8"),  # it sets this to 1 if it does
        ("scratch", "i8", SCRATCH),  # for a talent's generator
        *hooks.FIELDS,
        ("killers", "i8", MAX_PLY + 2),
        ("pickers", _PICKER, MAX_PLY),
        ("history", "i2", 2 * HISTORY_PER_SIDE),
        ("correction_by_builders", "i2", CORRECTIONS),
        ("correction_by_rivals", "i2", CORRECTIONS),
        ("prefixes", "i8", PREFIXES),
        ("sites", "i8", PREFIXES),
        ("turns", "i8", TURNS),
        ("ranks", "i4", TURNS),
        ("values", "i2", TURNS),
        *root.FIELDS,
    ],
    align=True,
)


def new_search() -> Record:
    record = new_record(SEARCH)
    record["address"] = record["accumulators"].ctypes.data
    return record
