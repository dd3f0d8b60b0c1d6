"""A *pattern* is what lies on a tile and on the six cells round it, as one number.

Its six low digits, in base 5, are the neighbours, edge by edge. What is left is the tile's own
content. Patterns that differ only by a turn or a mirroring share a row of the network.
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.jit import inline
from clifftop.games.rise.engine.position import EDGES

# What a cell holds, as the mover sees it. A young tower lacks more than one layer. Each of the
# rival's contents follows the mover's.
NOTHING, EMPTY, OWN, RIVAL = range(4)
YOUNG, NEARLY_FINISHED, FINISHED = 4, 6, 8
CONTENTS = 10

_TOWER = YOUNG  # any tower, as a neighbour
_BASE = _TOWER + 1
DIGITS = tuple(_BASE**edge for edge in range(EDGES))
CENTRE = _BASE**EDGES

# Stands for a missing tile. Any digit can change by two, and it still has no centre.
NO_PATTERN = CENTRE // 2

# An entry of the table is a row, above these flags for an empty tile that one side has ringed.
RINGED_BY_OWN, RINGED_BY_RIVAL = 1, 2
FLAG_BITS = 2


class Traits(NamedTuple):
    """Of some patterns."""

    centre: NDArray[np.int64]
    ring: NDArray[np.int64]  # by pattern and edge

    def count(self, content: int) -> NDArray[np.int64]:
        return np.asarray((self.ring == content).sum(axis=1))

    def lines(self, one_end: int, other_end: int) -> NDArray[np.int64]:
        """How many straight lines through the centre have these ends."""
        across = np.roll(self.ring, EDGES // 2, axis=1)
        return np.asarray(((self.ring == one_end) & (across == other_end)).sum(axis=1))


@inline
def as_neighbour(content: int) -> int:
    return min(content, _TOWER)


def _traits(patterns: NDArray[np.int64]) -> Traits:
    return Traits(patterns // CENTRE, patterns[:, None] // np.array(DIGITS) % _BASE)


@functools.cache
def _classes() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """One pattern for each row, and each pattern's row."""
    ring = _traits(np.arange(CENTRE)).ring
    images = (
        np.roll(side, turn, axis=1) for side in (ring, ring[:, ::-1]) for turn in range(EDGES)
    )
    shapes = np.min([image @ DIGITS for image in images], axis=0)
    # Towers are rare, so only the numbers round them count. A finished one needs no ring.
    numbers, nothing = np.sort(ring, axis=1) @ DIGITS, np.zeros(CENTRE, np.int64)
    rings = [nothing, *[shapes] * (YOUNG - EMPTY), *[numbers] * (FINISHED - YOUNG), *[nothing] * 2]
    alike = np.concatenate([centre * CENTRE + each for centre, each in enumerate(rings)])
    return np.unique(alike, return_inverse=True)


def traits_of_rows() -> Traits:
    return _traits(_classes()[0])


@functools.cache
def entries() -> NDArray[np.uint16]:
    """By pattern."""
    table = (_classes()[1] << FLAG_BITS).astype(np.uint16)
    table[EMPTY * CENTRE + OWN * sum(DIGITS)] |= RINGED_BY_OWN
    table[EMPTY * CENTRE + RIVAL * sum(DIGITS)] |= RINGED_BY_RIVAL
    return table
