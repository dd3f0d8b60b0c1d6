"""An efficiently updatable neural network (NNUE), and its learner, for any game.

A game describes a position by sparse *features*, each of which is one row of weights in the
*feature transformer*. An *accumulator* is the sum of the rows of some active features. A position
has one accumulator or several. Each goes through a squared clipped ReLU and is multiplied by a row
of output weights, and the products add up to the log-odds that the player to move wins.
"""
