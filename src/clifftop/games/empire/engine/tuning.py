"""Every value that may be tuned. None of them changes what is legal."""

# The search

MOST_CANDIDATES = 12
PRIOR_DEALS = 14  # the network's own opinion of a move counts as much as so many rollouts
# A first guess at the deviation of the difference between two moves on one deal, in an even game,
# and how many rollouts that guess counts as.
ROLLOUT_DEVIATION = 0.12
VARIANCE_PRIOR_DEALS = 6
TOLERANCE = 0.4  # over the root of the budget: a gain in the chance to win that is not worth work
LEAST_DEALS_FOR_A_SCORE = 400  # when a chance is to be shown, even if the best move is plain
# Longer rollouts are truer but noisier, so they need a large budget. Only a table of two has them,
# because they are unmeasured at such a budget with more players.
EXTRA_ROUNDS = 2
LEAST_NODES_FOR_EXTRA_ROUNDS = 200_000
NODES_PER_MS = 2500  # about; it only sets how soon a search by time gives a candidate up
NODES_PER_SLICE = 2000  # between looks at the clock
TIME_SHARE = 0.95  # of a time budget; the rest is for answering
LONGEST_LINE = 4
# An analysis runs one race after another. The first has so many nodes for each line, and each
# later one has twice the nodes and rollouts that are a round longer.
FIRST_RACE_NODES = 50_000
# A player who could have played a card mostly has. So among the cards that a rival kept through
# its turn, one that it could not play is this many times as likely.
KEPT_ODDS = 4

# Self-play

TD_LAMBDA = 0.4
OTHER_MOVES_ONE_IN = 25  # decisions at which moves that are not played become samples too
TABLE_SHARES = {2: 0.65, 3: 0.17, 4: 0.18}  # of the games
DIFFICULTY_SHARES = {"beginner": 0.1, "standard": 0.8, "hardcore": 0.1}
DEFAULT_LAYOUT_ODDS = 4
EVEN_START_SHARE = 0.1

# Normal's policy. It scores moves in points, and ending the turn scores none.

NOISE = 8  # each move gets fewer points than this at random, which breaks ties
LAND = (44, 2, 6)  # what a tower on each colour is worth, for the deck that it draws from

# Actions
DRAW = 10
DRAW_LAND_DIVISOR = 2  # a draw also gets its deck's LAND, divided by this
DISCOVER_WITHOUT_ROOM = 50
BUILD_A_TOWER = 50
BUILD_FOR_A_SCAFFOLD = 300  # more, if a card of several levels has no tower to go on
BUILD_A_LEVEL = 65
BUILD_INSTEAD_OF_A_SCAFFOLD = -5  # in all, if the tower is kept for such a card
DECLINE = -50

# A space for a new tower
ON_A_BOOST = 60
PER_VACANT_NEIGHBOUR = 4
PER_RIVAL_NEIGHBOUR = -15

# Levels for a tower
RAISE_TO_THE_CROWN = 1000
RAISE_TO_THE_TOP = 120
RAISE_PART_OF_THE_WAY = 37
RAISE_WITH_WASTE = 17

# A site for a tile
PER_SPACE_BESIDE_OWN = 20
PER_SPACE_BESIDE_RIVAL = -55
BOOST_BESIDE_OWN = 20
BOOST_BESIDE_RIVAL = -25

# The harm that is done to a tower's owner
PER_LEVEL_DESTROYED = 30
PER_LEVEL_LOWERED = 50
TALL_TOWER_LOST = 90
PER_TALL_SQUARED = 6  # so that the leader is hit
PER_CARD_LOST_WITH_FINAL_TOWER = 20
PUT_OUT = 500

# Playing a card, on top of what its target scores
PLAY_RAISE = -35
PLAY_START_ADJACENT = 93
PLAY_START_ANYWHERE = 88  # less, so that the better card is kept
PLAY_DISCOVER = -15
PLAY_DISCOVER_WITHOUT_ROOM = 170
PLAY_DESTROY = -25
PLAY_SEIZE = 100
PLAY_STEAL = 150
STEAL_PER_TALL = 5
PLAY_WARD = 50

# Keeping a card, for each unit of its effect's amount
KEEP = {
    "raise": 30,
    "start": 35,
    "discover": 25,
    "lower": 35,
    "destroy": 55,
    "seize": 40,
    "steal": 20,
    "ward": 45,
}
KEEP_START_ANYWHERE = 5  # more than one that must be adjacent
