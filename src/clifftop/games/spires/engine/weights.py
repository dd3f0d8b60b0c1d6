"""The network's shape, and its file.

Each builder looks at the board through a small network of its own, a *bucket*, chosen by whether it
is the mover's, by its level, and by its square. The board is first turned or mirrored so that the
builder stands on one of six squares, which is how the eight symmetries share their weights. The
four builders' outputs add up to the log-odds that the mover wins.

Each talent has two *lenses*, for its own builders and for its rival's. A lens adds to the weights
of whatever is within two squares of the builder.
"""

import functools
import lzma
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.core.errors import InvalidInput
from clifftop.engine.native.lanes import LANES
from clifftop.engine.native.memory import aligned_zeros
from clifftop.games.spires.rules.squares import SYMMETRIES

# Rows, each LANES wide: those of every bucket, and then those of every lens.
Weights = NDArray[np.int16]

HOMES = (0, 1, 2, 6, 7, 12)  # a1, b1, c1, b2, c2, c3
ROLES, LEVELS = 2, 3  # level 3 shares with level 2
STANDS = ROLES * LEVELS
BUCKETS = STANDS * len(HOMES)
TALENT_SLOTS = 11  # none, and the ten that the network was trained on

# A bucket's rows:
TIERS = 0  # + 4 * square + n: what its (n + 1)th piece adds; a cap counts as all four
PARTNER = 100  # + 4 * square + level
RIVAL = 200  # likewise
OWN_TALENT = 300  # + slot; this is also the bias
RIVAL_TALENT = OWN_TALENT + TALENT_SLOTS
OUTPUT = RIVAL_TALENT + TALENT_SLOTS  # + the builder's own talent's slot
BANNED = OUTPUT + TALENT_SLOTS
NOTHING = BANNED + 1  # zeros
ROWS = NOTHING + 1

# A lens has only the rows that tell of a square, on a board with the builder at its centre.
BOARD_ROWS = OWN_TALENT
FIRST_LENS = BUCKETS * ROWS
SHAPE = (FIRST_LENS + 2 * TALENT_SLOTS * BOARD_ROWS, LANES)

OUTPUT_SCALE = 64  # an output weight of 1; in the other rows, 1 is `lanes.CEILING`
LOGIT = 256  # the value of log-odds of 1

# For each square, a symmetry that takes it to its home, as the image of every square.
IMAGE = np.array([next(s for s in SYMMETRIES if s[at] in HOMES) for at in range(25)], np.int64)
HOME = np.array([HOMES.index(IMAGE[at, at]) for at in range(25)], np.int64)

# From each home to each square, in ranks and in files.
UP, ACROSS = (axis - axis[list(HOMES), None] for axis in np.divmod(np.arange(25), 5))
# The same as a square of a lens, or -1 beyond it.
IN_LENS = np.where((abs(UP) <= 2) & (abs(ACROSS) <= 2), 5 * UP + ACROSS + 12, -1)

_FOLDER = Path(__file__).parent.parent / "networks"
_MAGIC = b"clifftop spires network 2\n"
# The rows that each format holds. The first had no lenses.
_FORMATS = {b"clifftop spires network 1\n": FIRST_LENS, _MAGIC: SHAPE[0]}


def shipped_path(variant: str) -> Path:
    return _FOLDER / f"{variant}.net"


def blank() -> Weights:
    return aligned_zeros(int(np.prod(SHAPE)), np.int16).reshape(SHAPE)


def buckets(rows: NDArray[Any]) -> NDArray[Any]:
    """A view by stand, home and row."""
    return rows[:FIRST_LENS].reshape(STANDS, len(HOMES), ROWS, -1)


def lenses(rows: NDArray[Any]) -> NDArray[Any]:
    """A view by own or rival talent, slot and row."""
    return rows[FIRST_LENS:].reshape(2, TALENT_SLOTS, BOARD_ROWS, -1)


def to_bytes(weights: Weights) -> bytes:
    """Zigzag-coded and split into low and high bytes, which compresses small numbers well."""
    zigzag = (weights << 1 ^ weights >> 15).astype("<i2")
    return _MAGIC + lzma.compress(zigzag.view(np.uint8).reshape(-1, 2).T.tobytes())


@functools.lru_cache(maxsize=4)
def from_bytes(data: bytes) -> Weights:
    weights, magic, packed = blank(), data[: len(_MAGIC)], data[len(_MAGIC) :]
    try:
        held = weights[: _FORMATS[magic]]
        planes = lzma.LZMADecompressor().decompress(packed, held.nbytes + 1)
        low, high = np.frombuffer(planes, np.uint8).reshape(2, *held.shape).astype(np.int32)
    except (KeyError, ValueError, lzma.LZMAError):
        raise InvalidInput("That file is not a Spires network of this version.") from None
    zigzag = low | high << 8
    held[:] = zigzag >> 1 ^ -(zigzag & 1)
    return weights


@functools.cache
def shipped(variant: str) -> Weights:
    return from_bytes(shipped_path(variant).read_bytes())
