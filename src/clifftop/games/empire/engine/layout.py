"""A whole game as one small record, which a playout copies and then changes in place.

Spaces are numbered as their tiles are laid. There are at most 62, so a set of them is one mask.
A *cell* is a place on the wrapped `grid`.
"""

import numpy as np

from clifftop.engine.native.grid import CELLS
from clifftop.games.empire.rules.cards import ALL_CARDS, COLOURS, KINDS

# A card is its place in CARDS, and a set of different cards is a mask of those.
CARDS = tuple(dict.fromkeys(ALL_CARDS))
CARD_KIND = np.array([list(KINDS).index(card.kind) for card in CARDS], np.int64)
CARD_COLOUR = np.array([COLOURS.index(card.colour) for card in CARDS], np.int64)
SCAFFOLD, SETTLE, OUTPOST, SURVEY, TOPPLE, RAZE, SEIZE, PICKPOCKET, WARD = range(9)
WINDFALL, TREMOR, FLOOD, LANDSLIDE = range(9, 13)
WARD_CARD = int(CARD_KIND.tolist().index(WARD))
BLUE = COLOURS.index("blue")

# Cards lie in *heaps*, as counts: the four hands, and then
WAITING, SPENT, PILES, HEAPS = 4, 5, 6, 7

PHASES = ("setup", "rebuild", "settle", "action", "play", "draw")
SETUP, REBUILD, RESETTLE, ACTION, CARD_PLAY, CARD_DRAW = range(6)
DIFFICULTIES = ("beginner", "standard", "hardcore")
BEGINNER, STANDARD, HARDCORE = range(3)

# A move is verb | card << 4 | target << 12. A site's target is cell << 3 | rotation.
VERBS = (
    "place", "draw", "build", "discover", "lay", "pass", "play", "discard", "end", "resolve",
    "allow", "ward", "decline",
)  # fmt: skip
PLACE, DRAW, BUILD, DISCOVER, LAY, PASS, PLAY, DISCARD, END, RESOLVE, ALLOW, PARRY, DECLINE = range(
    13
)
NOWHERE = 62  # the target of a card that has none
NONE = -1
MOST_MOVES = 1024

_NUMBERS = (
    "players", "difficulty", "first", "round", "active", "phase", "out", "winners", "turn_is_over",
    "chance", "spaces", "last_tile", "level_2", "level_3", "boosts", "shore", "stack_size",
    "revealed", "attack", "victim", "attacked", "warded",
)  # fmt: skip

GAME = np.dtype(
    [
        # Faces are 2 * colour + boost. `winners` and `out` are masks of seats, `last_tile` is the
        # mask of its spaces, and `shore` has the spaces with a free edge.
        *((name, "i8") for name in _NUMBERS),
        ("owned", "i8", 4),
        ("lands", "i8", 3),  # the spaces of each colour
        ("adjacent", "i8", 64),
        ("held", "i8", HEAPS),  # the different cards in each heap
        ("sizes", "i8", HEAPS),
        ("deck_sizes", "i8", 3),
        ("counts", "i1", (HEAPS, 32)),
        ("decks", "i1", (3, 32)),  # top last
        ("stack", "i1", 32),  # top last
        ("cell_of", "i2", 64),
        ("free_edges", "u1", 64),
        # For each cell: 0, or its tile's first space + 1 | rotation << 7 | spaces << 10.
        ("grid", "i2", CELLS),
    ],
    align=True,
)
