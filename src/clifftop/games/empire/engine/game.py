"""A whole game as one small NumPy record, `g`, which the search copies and changes in place.

Spaces are numbered as their tiles are laid, and a set of them is one bitboard. Sets of seats and of
different cards are bit masks too. A *cell* is a place on the wrapped `grid`.

The record holds its ruleset's cards, so one compiled engine plays by every ruleset.
"""

import numpy as np

from clifftop.games.empire.engine.codes import DEEDS
from clifftop.games.empire.rules.cards import COLOURS
from clifftop.games.empire.rules.ruleset import MOST_DIFFERENT_CARDS, MOST_IN_A_DECK, MOST_SPACES

MOST_MOVES = 1024

# Cards outside the decks lie in *heaps*, as counts. The first heaps are the hands, by seat.
SEATS = 4
WAITING, SPENT, PILES, HEAPS = range(SEATS, SEATS + 4)

# A search has an array of games. It deals the ROOT's unseen cards afresh into DEALT, plays on from
# there in PLAYED, and tries out each move of that in TRIED.
ROOT, DEALT, PLAYED, TRIED, GAMES = range(5)

GAME = np.dtype(
    [
        # The ruleset
        ("effects", "i2", MOST_DIFFERENT_CARDS),  # by card
        ("copies", "i1", MOST_DIFFERENT_CARDS),  # in the box
        ("tally_of", "i8", MOST_DIFFERENT_CARDS),
        ("cards_of_colour", "i8", len(COLOURS)),
        ("cards_that", "i8", len(DEEDS)),  # by deed
        ("ward_lookalikes", "i8"),  # the cards that have the same back as a Ward
        # The turn
        ("players", "i8"),
        ("difficulty", "i8"),
        ("first", "i8"),
        ("round", "i8"),
        ("active", "i8"),
        ("phase", "i8"),
        ("turn_is_over", "i8"),
        ("out", "i8"),  # seats
        ("winners", "i8"),  # seats; several for a draw
        ("chance", "i8"),  # the random number generator's state
        ("revealed", "i8"),  # a face, or NONE
        ("attack", "i8"),  # the effect that waits for an answer, or NONE
        ("victim", "i8"),
        ("attacked", "i8"),  # its target
        ("warded", "i8"),
        # What chance still owes the active player, in an afterstate
        ("draws_due", "i8", len(COLOURS)),
        ("thefts_due", "i8"),  # from `victim`
        ("tile_due", "i8"),
        # Bitboards
        ("owned", "i8", SEATS),
        ("level_2", "i8"),  # or higher
        ("level_3", "i8"),
        ("lands", "i8", len(COLOURS)),
        ("boosts", "i8"),
        ("shore", "i8"),  # the spaces with a free edge
        ("last_tile", "i8"),
        # Cards
        ("held", "i8", HEAPS),  # the different cards in each heap
        ("tallies", "i8", HEAPS),
        ("sizes", "i8", HEAPS),
        ("counts", "i1", (HEAPS, MOST_DIFFERENT_CARDS)),
        ("deck_sizes", "i8", len(COLOURS)),
        ("decks", "i1", (len(COLOURS), MOST_IN_A_DECK)),  # top last
        # Tiles
        ("stack_size", "i8"),
        ("stack", "i1", MOST_SPACES),  # faces, top last
        ("spaces", "i8"),  # how many there are so far
        ("adjacent", "i8", MOST_SPACES),
        ("cell_of", "i2", MOST_SPACES),
        ("free_edges", "u1", MOST_SPACES),
        ("tile_of", "i2", MOST_SPACES),  # packed
    ],
    align=True,
)
