"""A network's weights as the search reads them: specialised for the talents of one game.

The talents' rows are added in beforehand, so they cost the search nothing.
"""

import numpy as np

from clifftop.engine.native.lanes import LANES
from clifftop.engine.native.memory import aligned_zeros
from clifftop.engine.nnue.network import Network, Weights
from clifftop.games.spires.engine.nnue.shape import (
    BOARD_ROWS,
    BUCKETS,
    HOMES,
    LEVELS,
    NEARBY,
    NO_TALENT,
    PARTNER,
    ROLES,
    TIERS,
    TOKEN_ROWS,
    works_once,
)

# A bucket starts with the board's rows. Here a row of TIERS is what one more piece adds to its
# square, so that a build updates an accumulator by one row. Then come:
BIAS = BOARD_ROWS
OUTPUT = BIAS + 1
BANNED = OUTPUT + 1
NOTHING = BANNED + 1  # zeros
CAPS = NOTHING + 1  # like TIERS, for a cap at any level
TOKENS = CAPS + PARTNER  # those of the builder's own talent, and then those of its rival's
ROWS = TOKENS + 2 * TOKEN_ROWS

# There is a set of buckets for each guild. A spent power counts as no talent, so add these to the
# guild's number for the set in which its own is spent, or its rival's.
OWN_SPENT, RIVAL_SPENT = 2, 4
SETS = 8

# The latest are kept, up to so many sets in all. One is 2 MB, and a browser has little to spare.
_MOST_SETS_KEPT = SETS
_kept: dict[tuple[Network, tuple[str | None, ...]], Weights] = {}


def specialise(network: Network, talents: tuple[str | None, ...]) -> Weights:
    """The sets of buckets for guilds in the order of `talents`. The base game, `()`, has one."""
    if (known := _kept.get((network, talents))) is not None:
        return known
    names = [talent or NO_TALENT for talent in talents]
    count = SETS if any(map(works_once, names)) else len(names) or 1
    for oldest in list(_kept):
        if count + sum(map(len, list(_kept.values()))) > _MOST_SETS_KEPT:
            _kept.pop(oldest, None)
    sets = aligned_zeros((count, BUCKETS, ROWS, LANES), np.int16)
    if not names:
        _fill(sets[0], network, NO_TALENT, None)
    for guild, (own, rival) in enumerate(zip(names, reversed(names), strict=True)):
        for own_spent, own_label in _stages(own, OWN_SPENT):
            for rival_spent, rival_label in _stages(rival, RIVAL_SPENT):
                _fill(sets[guild + own_spent + rival_spent], network, own_label, rival_label)
    _kept[network, talents] = sets
    return sets


def _stages(talent: str, spent: int) -> list[tuple[int, str]]:
    return [(0, talent), (spent, NO_TALENT)] if works_once(talent) else [(0, talent)]


def _fill(buckets: Weights, network: Network, own: str, rival: str | None) -> None:
    buckets[:, :BOARD_ROWS] = network.block("board")[:, 0]
    buckets[:, BIAS] = network.labelled("bias", own)[:, 0]
    buckets[:, OUTPUT] = network.labelled("output", own)[:, 0]
    buckets[:, BANNED] = network.block("banned")[:, 0, 0]
    if rival is not None:
        _add_talents(buckets, network, own, rival)
    tiers = buckets[:, TIERS:PARTNER].reshape(BUCKETS, 25, 4, LANES, copy=False)
    caps = buckets[:, CAPS:TOKENS].reshape(tiers.shape, copy=False)
    caps[:] = tiers[:, :, 3:]
    caps[:, :, 1:] -= tiers[:, :, :3]
    for level in (3, 2, 1):
        tiers[:, :, level] -= tiers[:, :, level - 1]


def _add_talents(buckets: Weights, network: Network, own: str, rival: str) -> None:
    buckets[:, BIAS] += network.labelled("rival bias", rival)[:, 0]
    buckets[:, TOKENS : TOKENS + TOKEN_ROWS] = network.labelled("tokens", own)
    buckets[:, TOKENS + TOKEN_ROWS :] = network.labelled("rival tokens", rival)
    nearby = network.labelled("nearby", own) + network.labelled("rival nearby", rival)
    far = network.labelled("far", own) + network.labelled("rival far", rival)
    # By level, kind and square. The far weights come last, where NEARBY's -1 finds them.
    both = np.concatenate(
        [rows.reshape(LEVELS, 3, -1, 4 * LANES) for rows in (nearby, far)], axis=2
    )
    by_home = both[:, :, NEARBY].swapaxes(1, 2).reshape(LEVELS, -1, BOARD_ROWS, LANES)
    buckets.reshape(ROLES, LEVELS, len(HOMES), ROWS, LANES)[..., :BOARD_ROWS, :] += by_home
