"""The tunable values of Rise's self-play and training."""

# Self-play. A game has hundreds of actions, so targets look further ahead than the learner's own.
TD_LAMBDA = 0.95
RANDOM_ACTION_ONE_IN = 50
NOISE = 15  # a mask, as for Hard
# By network: the share of games that may have any start, rather than the default one.
ANY_START_SHARE = {"base": 1.0, "towers": 0.2}
# A game opens with up to so many actions that are chosen with more noise.
MOST_VARIED_ACTIONS = 16
OPENING_NOISE = 255
# Each target is drawn this much towards an even game. A win is then worth more the nearer it is.
DISCOUNT = 0.995
# A game is drawn sooner than the rules say, because shuffling workers about teaches nothing.
QUIET_TURNS = 12
TRANSPOSITION_BITS = 12

# Training. The rates are shares of the learner's.
INITIAL_PATTERN_SHARE = 0.5
SHARED_RATE = 0.3
OWN_RATE = 0.5
OWN_DECAY = 1.0
COUNTS_ALIKE = 4  # so many neighbouring counts learn together
