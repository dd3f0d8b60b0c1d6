"""A network's weights as the search reads them: specialised for the talents of one game.

The talents' rows are added in beforehand, so they cost the search nothing.
"""

import functools

import numpy as np

from clifftop.engine.native.lanes import LANES
from clifftop.engine.native.memory import aligned_zeros
from clifftop.engine.nnue.network import Network, Weights
from clifftop.games.spires.engine.nnue.shape import (
    BOARD_ROWS,
    BUCKETS,
    HOMES,
    NEARBY,
    NO_TALENT,
    PARTNER,
    STANDS,
    TIERS,
)

# A bucket starts with the board's rows. Here a row of TIERS is what one more piece adds to its
# square, so that a build updates an accumulator by one row. Then come:
BIAS = BOARD_ROWS
OUTPUT = BIAS + 1
BANNED = OUTPUT + 1
NOTHING = BANNED + 1  # zeros
ROWS = NOTHING + 1


@functools.lru_cache(maxsize=4)
def specialise(network: Network, talents: tuple[str | None, ...]) -> Weights:
    """The buckets for each guild, in the order of `talents`. The base game, `()`, has one set."""
    guilds = aligned_zeros((len(talents) or 1, BUCKETS, ROWS, LANES), np.int16)
    names = [talent or NO_TALENT for talent in talents]
    for buckets, own in zip(guilds, names or [NO_TALENT], strict=True):
        buckets[:, :BOARD_ROWS] = network.block("board")[:, 0]
        buckets[:, BIAS] = network.labelled("bias", own)[:, 0]
        buckets[:, OUTPUT] = network.labelled("output", own)[:, 0]
        buckets[:, BANNED] = network.block("banned")[:, 0, 0]
    for buckets, own, rival in zip(guilds, names, reversed(names), strict=False):
        _add_talents(buckets, network, own, rival)
    tiers = guilds[:, :, TIERS:PARTNER].reshape(-1, BUCKETS, 25, 4, LANES, copy=False)
    for level in (3, 2, 1):
        tiers[..., level, :] -= tiers[..., level - 1, :]
    return guilds


def _add_talents(buckets: Weights, network: Network, own: str, rival: str) -> None:
    buckets[:, BIAS] += network.labelled("rival bias", rival)[:, 0]
    nearby = network.labelled("nearby", own) + network.labelled("rival nearby", rival)
    by_kind_and_home = nearby.reshape(3, 25, -1)[:, NEARBY] * (NEARBY >= 0)[..., None]
    by_home = by_kind_and_home.swapaxes(0, 1).reshape(-1, BOARD_ROWS, LANES)
    buckets.reshape(STANDS, len(HOMES), ROWS, LANES)[:, :, :BOARD_ROWS] += by_home
