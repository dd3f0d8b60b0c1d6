"""The learner's tunable values."""

# Quantisation. A feature's weight of 1 is stored as `lanes.CEILING`, and an output weight as:
OUTPUT_SCALE = 64
# The engine's products fit in 16 bits only while stored output weights are within this bound.
MAX_OUTPUT_WEIGHT = 127

# Self-play. The search evaluates bad moves too, so the network has to meet what they lead to.
RANDOM_MOVE_ONE_IN = 10
# How much of a target comes from later in the game, rather than from the position's own search.
TD_LAMBDA = 0.6

# A new network. The deviations are those of normal distributions.
INITIAL_FEATURE_DEVIATION = 0.03
INITIAL_OUTPUT_DEVIATION = 0.4
INITIAL_BIAS = 0.25

# Training.
BATCH_SIZE = 8192
VALIDATION_ONE_IN = 100
# The learning rate falls in a straight line, from the sum of these two to the second.
LEARNING_RATE = 2e-3
FINAL_LEARNING_RATE = 2e-5
FINE_TUNING_RATE = 1e-3  # in place of the first, when training goes on from a network

# AdamW. Its epsilon is large, because a batch's gradient is a sum and not a mean.
ADAM_BETA_1 = 0.9
ADAM_BETA_2 = 0.995
ADAM_EPSILON = 0.02
WEIGHT_DECAY = 0.1
