"""The network's shape, and its file.

Each builder looks at the board through a small network of its own, chosen by whether it is the
mover's, by its level, and by its square. The board is first turned or mirrored so that the builder
stands on one of six squares, which is how the eight symmetries share their weights. The four
builders' outputs add up to the log-odds that the mover wins.
"""

import functools
import lzma
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from clifftop.core.errors import InvalidInput
from clifftop.core.native.lanes import LANES
from clifftop.core.native.memory import aligned_zeros
from clifftop.games.spires.rules.squares import SYMMETRIES

Weights = NDArray[np.int16]

HOMES = (0, 1, 2, 6, 7, 12)  # a1, b1, c1, b2, c2, c3
ROLES, LEVELS = 2, 3  # level 3 shares with level 2
BUCKETS = ROLES * LEVELS * len(HOMES)
TALENT_SLOTS = 11  # none, and the ten that the network was trained on

# A bucket's rows, each LANES wide:
TIERS = 0  # + 4 * square + n: what its (n + 1)th piece adds; a cap counts as all four
PARTNER = 100  # + 4 * square + level
RIVAL = 200  # likewise
OWN_TALENT = 300  # + slot; this is also the bias
RIVAL_TALENT = OWN_TALENT + TALENT_SLOTS
OUTPUT = RIVAL_TALENT + TALENT_SLOTS  # + the builder's own talent's slot
BANNED = OUTPUT + TALENT_SLOTS
NOTHING = BANNED + 1  # zeros
ROWS = NOTHING + 1
SHAPE = (BUCKETS, ROWS, LANES)

OUTPUT_SCALE = 64  # an output weight of 1; in the other rows, 1 is `lanes.CEILING`
LOGIT = 256  # the value of log-odds of 1

# For each square, a symmetry that takes it to its home, as the image of every square.
IMAGE = np.array([next(s for s in SYMMETRIES if s[at] in HOMES) for at in range(25)], np.int64)
HOME = np.array([HOMES.index(IMAGE[at, at]) for at in range(25)], np.int64)

_FOLDER = Path(__file__).parent.parent / "networks"
_MAGIC = b"clifftop spires network 1\n"


def shipped_path(variant: str) -> Path:
    return _FOLDER / f"{variant}.net"


def blank() -> Weights:
    return aligned_zeros(int(np.prod(SHAPE)), np.int16).reshape(SHAPE)


def to_bytes(weights: Weights) -> bytes:
    """Zigzag-coded and split into low and high bytes, which compresses small numbers well."""
    zigzag = (weights << 1 ^ weights >> 15).astype("<i2")
    return _MAGIC + lzma.compress(zigzag.view(np.uint8).reshape(-1, 2).T.tobytes())


@functools.lru_cache(maxsize=4)
def from_bytes(data: bytes) -> Weights:
    try:
        if not data.startswith(_MAGIC):
            raise ValueError
        planes = lzma.LZMADecompressor().decompress(data[len(_MAGIC) :], blank().nbytes + 1)
        low, high = np.frombuffer(planes, np.uint8).reshape(2, *SHAPE).astype(np.int32)
    except (ValueError, lzma.LZMAError):
        raise InvalidInput("That file is not a Spires network of this version.") from None
    zigzag, weights = low | high << 8, blank()
    weights[:] = zigzag >> 1 ^ -(zigzag & 1)
    return weights


@functools.cache
def shipped(variant: str) -> Weights:
    return from_bytes(shipped_path(variant).read_bytes())
