"""The shape of Spires' network.

Each builder has an accumulator of its own. Its bucket is chosen by its *stand* (whether it is the
mover's, and its level) and by its square. The board is first turned or mirrored so that the builder
is on one of six *home* squares, which is how the eight symmetries share their weights.

Each talent has its own biases and output weights. It also has weights for its own builders and for
its rival's, by their level: *nearby* ones for whatever is within two squares of the builder, and
*far* ones for the rest. A talent that keeps something has weights for its *tokens*.
"""

from collections.abc import Iterable

import numpy as np

from clifftop.engine.nnue.shape import Block, Group, Shape
from clifftop.games.spires.rules.squares import SYMMETRIES
from clifftop.games.spires.rules.talents import TALENTS

NO_TALENT = "none"

HOMES = (0, 1, 2, 6, 7, 12)  # a1, b1, c1, b2, c2, c3
ROLES, LEVELS = 2, 3  # level 3 shares with level 2
STANDS = ROLES * LEVELS
BUCKETS = STANDS * len(HOMES)

# The features of the board, which come first in a bucket. Add 4 * square, and then:
TIERS = 0  # + the square's pieces - 1; a cap counts as four
PARTNER = 100  # + the level of another builder of the same guild
RIVAL = 200  # + the level of a builder of the other guild
BOARD_ROWS = 300
FAR_ROWS = 12  # the same without the square
TOKEN_ROWS = 32  # one for each square, and then a tally

# For each square, a symmetry that takes it to its home, as the image of every square.
IMAGE = np.array([next(s for s in SYMMETRIES if s[at] in HOMES) for at in range(25)], np.int64)
TOKEN_IMAGE = np.hstack([IMAGE, np.tile(np.arange(25, TOKEN_ROWS), (25, 1))])
HOME = np.array([HOMES.index(IMAGE[at, at]) for at in range(25)], np.int64)

# From each home to each square, in ranks and in files.
UP, ACROSS = (axis - axis[list(HOMES), None] for axis in np.divmod(np.arange(25), 5))
# The same as a square of a board that has the builder at its centre, or -1 beyond that board.
NEARBY = np.where((abs(UP) <= 2) & (abs(ACROSS) <= 2), 5 * UP + ACROSS + 12, -1)


def shape_for(talents: Iterable[str] = ()) -> Shape:
    """That of a network that knows these talents."""
    labels = tuple(dict.fromkeys((NO_TALENT, *talents)))
    bucket = (
        Block("board", BOARD_ROWS),
        Block("bias", labels=labels),
        Block("rival bias", labels=labels),
        Block("output", labels=labels, is_output=True),
        Block("banned"),  # the mover may not move up
        Block("nothing"),  # always zero
    )
    by_level = (
        *(Block(name, BOARD_ROWS, labels) for name in ("nearby", "rival nearby")),
        *(Block(name, FAR_ROWS, labels) for name in ("far", "rival far")),
    )
    keepers = (NO_TALENT, *filter(_has_tokens, labels))
    tokens = tuple(Block(name, TOKEN_ROWS, keepers) for name in ("tokens", "rival tokens"))
    groups = Group(bucket, BUCKETS), Group(by_level, LEVELS), Group(tokens, BUCKETS)
    return Shape("spires", groups)


def first_shape(shape: Shape) -> Shape:
    """`shape` as release 0.1 had it: nearby weights for all levels alike, and no others."""
    nearby = Group((shape.blocks["nearby"], shape.blocks["rival nearby"]))
    return Shape(shape.game, (shape.group_of("board"), nearby))


def works_once(talent: str) -> bool:
    return talent in TALENTS and TALENTS[talent].keeps == "spent"


def _has_tokens(talent: str) -> bool:
    return talent in TALENTS and TALENTS[talent].keeps not in (None, "spent")


def known_talents(shape: Shape) -> tuple[str, ...]:
    """In the order of their rows, from `NO_TALENT`."""
    return shape.blocks["bias"].labels
