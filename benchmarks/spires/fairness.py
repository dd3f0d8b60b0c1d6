"""Chooses, from the fitted model, the pairings to play next, and those to deal and to draft.

Talents are numbers here. `dealable` says which cells may be dealt at all.
"""

from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.spires.model import Fit, Floats
from clifftop.games.spires.odds import FAIR

Cell = tuple[int, int]
Flags = NDArray[np.bool_]

SURE = 0.93  # the probability of being fair with which a cell is dealt

_SETTLED = 0.94  # a cell that is this surely fair needs no more games
_ENOUGH_DEALS = 2  # for one talent
_DRAFTS_A_TALENT = 4


class Effort(NamedTuple):
    """How a stage spreads its games."""

    cells_a_round: int
    cells_a_talent: int  # in a round, while it has too few deals
    most_games: int  # for a cell
    draft_games: int  # a draft need only be close, so its cells stop sooner


# Quick games only find the likely cells, so they go wide. Deep ones prove a few at a time.
SCREENING, PROVING = Effort(200, 4, 24, 16), Effort(60, 1, 160, 24)


def next_cells(model: Fit, games: Floats, dealable: Flags, effort: Effort) -> list[Cell]:
    """The likeliest to prove fair, those of talents with few deals, and the best drafts’."""
    fair = model.surely_fair
    unsettled = dealable & (fair < _SETTLED) & (games < effort.most_games)
    likeliest = sorted(_cells(unsettled), key=lambda cell: -fair[cell])
    sure, threes = _cells(dealable & (fair >= SURE)), _threes(model, dealable)
    chosen: set[Cell] = set()
    for talent in _talents(dealable):
        if sum(talent in cell for cell in sure) < _ENOUGH_DEALS:
            chosen.update([cell for cell in likeliest if talent in cell][: effort.cells_a_talent])
        for three in threes[(threes == talent).any(axis=1)][:1].tolist():
            cells = permutations(three, 2)
            chosen.update(c for c in cells if unsettled[c] and games[c] < effort.draft_games)
    others = [cell for cell in likeliest if cell not in chosen]
    room = min(effort.cells_a_round, int(dealable.sum()) // 7)
    return sorted([*chosen, *others[: max(room - len(chosen), room // 2)]])


def deals(model: Fit, dealable: Flags) -> list[Cell]:
    """The cells that are surely fair, and the closest one of each talent that has none."""
    fair, cells = model.surely_fair, _cells(dealable)
    chosen = {cell for cell in cells if fair[cell] >= SURE}
    measures_fair, risk = _measures_fair(model), _risk(model)
    for talent in set(_talents(dealable)).difference(*chosen):
        own = (cell for cell in cells if talent in cell)
        chosen.add(max(own, key=lambda cell: (measures_fair[cell], -risk[cell])))
    return sorted(chosen)


def drafts(model: Fit, dealable: Flags) -> list[tuple[int, ...]]:
    """Each talent's closest three, and its next few in which all six pairings measure fair."""
    threes, measures_fair = _threes(model, dealable), _measures_fair(model)
    chosen = set()
    for talent in _talents(dealable):
        own = threes[(threes == talent).any(axis=1)][:_DRAFTS_A_TALENT].tolist()
        for place, three in enumerate(own):
            if place == 0 or all(measures_fair[cell] for cell in permutations(three, 2)):
                chosen.add(tuple(three))
    return sorted(chosen)


def _threes(model: Fit, dealable: Flags) -> NDArray[np.int64]:
    """All that may be offered, in the order of how lopsided their worst pairing may be."""
    risk = np.where(dealable, _risk(model), np.inf)
    threes = np.array(list(combinations(range(len(risk)), 3)))
    worst = np.max([risk[threes[:, a], threes[:, b]] for a, b in permutations(range(3), 2)], axis=0)
    return threes[np.argsort(worst, kind="stable")[: np.isfinite(worst).sum()]]


def _risk(model: Fit) -> Floats:
    """How lopsided each cell may be: the expected square of its log-odds."""
    return model.log_odds**2 + model.error**2


def _measures_fair(model: Fit) -> Flags:
    return (model.chance >= FAIR[0]) & (model.chance <= FAIR[1])


def _cells(flags: Flags) -> list[Cell]:
    return [(ember, tide) for ember, tide in np.argwhere(flags).tolist()]


def _talents(dealable: Flags) -> list[int]:
    return [int(talent) for talent in np.flatnonzero(dealable.any(axis=1))]
