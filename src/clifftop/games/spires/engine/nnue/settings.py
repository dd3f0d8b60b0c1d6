"""The tunable values of Spires' training. The learner's own are in `clifftop.engine.nnue`."""

# Self-play. A builder starts on a random square, weighted by its ring: centre, inner, rim.
RING_WEIGHTS = (8, 5, 1)
# A game starts with random turns, until up to this many squares are built on.
MOST_RANDOM_OPENING_SQUARES = 7
# A random turn is drawn again if it loses at once, up to this many times.
RANDOM_TURN_TRIES = 200
# A search gets this many more nodes for each of the mover's turns.
NODES_A_TURN = 2
# The share of games that are played with the box.
BOX_SHARE = 0.5
# How much oftener each talent is played than no talent, which is the rare handicap game.
TALENT_WEIGHT = 2
# The share of games between the ten talents that most players know, and that the puzzles use.
FIRST_POOL_SHARE = 0.2
# Specialising the network for two talents, or placing builders, takes about as long as a game.
OPENINGS_A_PAIRING = 6
GAMES_AN_OPENING = 4
# A game is cut off here. One whose every turn builds is over sooner.
LONGEST_GAME = 256
TRANSPOSITION_BITS = 15

# Virtual features that few positions reach learn slowly and fade quickly, or they would learn
# those positions by heart.
RARE_RATE = 0.3
RARE_WEIGHT_DECAY = 1.0
