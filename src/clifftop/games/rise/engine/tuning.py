"""Every tunable value of Hard's search. Depths and plies are in actions, two to a turn."""

# Move count pruning: how many actions are searched.
MOVE_COUNT_BASE = 2
MOVE_COUNT_PER_DEPTH = 2
ROOT_MOVE_COUNT_BONUS = 4

# Futility pruning, in both directions. A value of 256 is log-odds of 1.
MARGIN_BASE = 0
MARGIN_PER_DEPTH = 35

# Late move reduction. It grows by a ply for so many moves, and for so much less static value.
LMR_FULL_DEPTH_MOVES = 2
LMR_MIN_DEPTH = 3
LMR_MOVES_A_PLY = 6
LMR_VALUE_A_PLY = 100

# The transposition table has about one entry for so many nodes.
NODES_PER_ENTRY = 64
NODES_PER_MS = 30_000
LEAST_TRANSPOSITION_BITS = 10
MOST_TRANSPOSITION_BITS = 22
# In turns. A draw that is further off than this does not change a position's key.
DRAW_HORIZON = 20

# The share of a time budget that is spent searching. The rest sets up and spells the answer.
SEARCH_TIME_SHARE = 0.95
LONGEST_LINE = 6

# A mask of the chance bonus that each action at the root gets, so that games vary.
NOISE = 7
# The value at which the mover's odds of winning prove to be e to 1.
LOGIT = 256

# Sacrifice pruning. Every pair of workers is tried only near the root, in a force up to this size.
# In a larger one a sacrifice leaves more workers than a turn can remove, whichever pair it takes.
ALL_PAIRS_NEAR_ROOT = 4
NEAR_ROOT_PLIES = 2
# A larger force gives up only pairs of its least needed workers, and near the frontier one pair.
SPARE_WORKERS = 3
MORE_PAIRS_DEPTH = 3
