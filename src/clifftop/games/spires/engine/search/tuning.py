"""Every tunable value of Hard's search. Those that steer it were chosen by self-play.

A depth is in turns. A value is in the network's units, where `LOGIT` (256) is log-odds of 1.
A value "in 16ths" is a fixed-point number, and its product is shifted right by 4 bits.
"""

MAX_DEPTH = 60

# The transposition table's size, which follows the budget
NODES_PER_MS = 20_000
NODES_PER_ENTRY = 12  # a search stores about one node in fifty, so this holds a few searches
LEAST_TRANSPOSITION_BITS = 12
MOST_TRANSPOSITION_BITS = 24

# Aspiration windows
ASPIRATION_DEPTH = 5  # the first that has one
ASPIRATION_WIDTH = 28  # to either side; it doubles with each failure

# Singular extensions
SINGULAR_DEPTH = 5  # the least at which they are tried
SINGULAR_ENTRY_SLACK = 3  # how much shallower the transposition table's entry may be
SINGULAR_MARGIN = 4  # for each turn of depth, by which all other turns must be worse
SINGULAR_PLY_FACTOR = 2  # they stop this many times the root's depth from the root

# Threat extensions
THREAT_EXTENSION_MARGIN = 404  # a threat that is worth this much less than alpha is not extended

# Futility pruning: how far a search may lift a turn's value
FUTILITY_BASE = 22
FUTILITY_PER_DEPTH = 89
FUTILITY_FOR_THREAT = 339

# Late move pruning: the turns that are searched before the rest are dropped
LMP_BASE = 5
LMP_PER_DEPTH_SQUARED = 5  # in 16ths
MOST_TURNS_SEARCHED = 250  # with talents, at any depth, and at the root too

# Late move reductions, in 1,024ths of a turn
LMR_DEPTH = 2  # the least at which turns are reduced, or pruned as late or futile
LMR_BASE = 634
LMR_LATENESS = 43  # times 16 * log(depth) * log(the turn's place in the order)
LMR_DEFICIT = 50  # in 16ths, for each unit by which it is worth less than the best so far
LMR_HISTORY = 67  # in 256ths, less for each unit of history
LMR_PV_NODE = 615  # less on the principal variation
LMR_THREAT = 260  # less for a threat

# Move ordering: what is added to a turn's value to rank it
THREAT_RANK = 105
KILLER_RANK = 100
HISTORY_RANK = 91  # in 4,096ths, for each unit of history
# A first stage ends at a turn within this much of beta, for each turn of depth beyond the first.
STAGE_MARGIN = 32

# History
HISTORY_LIMIT = 8192  # for the correction history too
HISTORY_BONUS_PER_DEPTH = 152
HISTORY_MAX_BONUS = 1563

# Correction history
CORRECTION_BY_BUILDERS = 231  # what an entry adds to a value when it is at its limit
CORRECTION_BY_RIVALS = 157
CORRECTION_MAX_ERROR = 250
CORRECTION_MAX_DEPTH = 8  # a deeper search counts for no more

ROOT_NOISE = 7  # the most that is added to a turn at the root; one less than a power of two
