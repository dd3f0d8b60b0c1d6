"""Which turns are pruned, reduced or extended. There is no null move, which measured worse."""

import math
from typing import NamedTuple

import numpy as np

from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import LOWER_BOUND, PROVEN
from clifftop.games.spires.engine.search import tuning

_LOG = np.array([round(32 * math.log(max(n, 1))) for n in range(64)], np.int64)


class Node(NamedTuple):
    """What stays the same while one position is searched."""

    ply: int
    depth: int
    beta: int
    is_pv: bool  # it is on the principal variation: its window is not a null one


class Entry(NamedTuple):
    """What the transposition table holds for a position."""

    turn: int
    value: int
    depth: int
    bound: int


@inline
def may_prune(node: Node, alpha: int) -> bool:
    """Never at the root, nor where that could hide a quicker win or a slower loss."""
    return node.ply > 0 and (abs(alpha) < PROVEN or node.depth <= 1)


@inline
def may_be_singular(s: Record, node: Node, stored: Entry) -> bool:
    """Whether to test the transposition table's turn for being the only good one."""
    return (
        node.depth >= tuning.SINGULAR_DEPTH
        and stored.turn != 0
        and 0 < node.ply <= tuning.SINGULAR_PLY_FACTOR * s.depth
        and stored.bound & LOWER_BOUND != 0
        and stored.depth >= node.depth - tuning.SINGULAR_ENTRY_SLACK
        and abs(stored.value) < PROVEN
    )


@inline
def extension(node: Node, singular: bool, threat: bool, value: int, alpha: int) -> int:
    """A turn more for a singular turn, and for a threat that is not hopeless."""
    promising = node.depth > 0 and value > alpha - tuning.THREAT_EXTENSION_MARGIN
    return 1 if singular or (threat and promising) else 0


@inline
def futility_margin(depth: int) -> int:
    """How far a search of `depth` may lift a turn's value."""
    return tuning.FUTILITY_BASE + tuning.FUTILITY_PER_DEPTH * depth


@inline
def late_move_count(depth: int) -> int:
    """How many turns are searched before late move pruning drops the rest."""
    return tuning.LMP_BASE + (tuning.LMP_PER_DEPTH_SQUARED * depth * depth >> 4)


@inline
def late_move_reduction(node: Node, searched: int, deficit: int, history: int, threat: bool) -> int:
    """Turns to take off a search: more for a late turn, and for one worth less than the best."""
    lateness = _LOG[min(node.depth, 63)] * _LOG[min(searched + 1, 63)] * tuning.LMR_LATENESS >> 6
    reduction = tuning.LMR_BASE + lateness + (deficit * tuning.LMR_DEFICIT >> 4)
    reduction -= history * tuning.LMR_HISTORY >> 8
    reduction -= (tuning.LMR_PV_NODE if node.is_pv else 0) + (tuning.LMR_THREAT if threat else 0)
    return max(reduction >> 10, 0)
