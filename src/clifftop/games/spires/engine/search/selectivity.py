"""Which turns are pruned, reduced or extended. There is no null move, which measured worse."""

import math
from typing import NamedTuple

import numpy as np

from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import LOWER_BOUND, PROVEN
from clifftop.games.spires.engine.search import parameters as tuned

_LOG = np.array([round(32 * math.log(max(n, 1))) for n in range(64)], np.int64)


class Node(NamedTuple):
    """What stays the same while one position is searched."""

    ply: int
    depth: int
    beta: int
    is_pv: bool  # it is on the principal variation: its window is not a null one


@inline
def may_prune(node: Node, alpha: int) -> bool:
    """Never at the root, nor where that could hide a quicker win or a slower loss."""
    return node.ply > 0 and (abs(alpha) < PROVEN or node.depth <= 1)


@inline
def may_be_singular(s: Record, node: Node, tt_value: int, tt_depth: int, tt_bound: int) -> bool:
    """Whether to test the transposition table's turn for being the only good one."""
    return (
        node.depth >= tuned.SINGULAR_DEPTH
        and 0 < node.ply <= tuned.SINGULAR_PLY_FACTOR * s.depth
        and tt_bound & LOWER_BOUND != 0
        and tt_depth >= node.depth - tuned.SINGULAR_ENTRY_SLACK
        and abs(tt_value) < PROVEN
    )


@inline
def extends_threat(node: Node, value: int, alpha: int) -> bool:
    return node.depth > 0 and value > alpha - tuned.THREAT_EXTENSION_MARGIN


@inline
def futility_margin(depth: int) -> int:
    """How far a search of `depth` may lift a turn's value."""
    return tuned.FUTILITY_BASE + tuned.FUTILITY_PER_DEPTH * depth


@inline
def late_move_count(depth: int) -> int:
    """How many turns are searched before late move pruning drops the rest."""
    return tuned.LMP_BASE + (tuned.LMP_PER_DEPTH_SQUARED * depth * depth >> 4)


@inline
def late_move_reduction(node: Node, searched: int, deficit: int, history: int, threat: bool) -> int:
    """Turns to take off a search: more for a late turn, and for one worth less than the best."""
    lateness = _LOG[min(node.depth, 63)] * _LOG[min(searched + 1, 63)] * tuned.LMR_LATENESS >> 6
    reduction = tuned.LMR_BASE + lateness + (deficit * tuned.LMR_DEFICIT >> 4)
    reduction -= history * tuned.LMR_HISTORY >> 8
    reduction -= (tuned.LMR_PV_NODE if node.is_pv else 0) + (tuned.LMR_THREAT if threat else 0)
    return max(reduction >> 10, 0)
