"""A logistic model of the first player's score in every pairing, so that cells share their games.

A cell's log-odds are the first move's advantage, the difference of the two talents' strengths, what
each talent makes of the first move, and an interaction. Most of the interaction favours one talent
in either seat. Every term has a normal prior, and the posterior is Laplace's approximation.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from clifftop.games.spires.odds import FAIR

Floats = NDArray[np.float64]

_FIRST_MOVE, _STRENGTH, _TEMPO = 1.0, 2.0, 0.3  # the priors' standard deviations
# Those of the interaction are learnt from the games, from these, and down to half of them.
_RIVALRY, _SEAT = 0.7, 0.3
_STEPS = 25


class Fit(NamedTuple):
    """Its arrays have a row for each talent as Ember, and a column for each as Tide."""

    log_odds: Floats
    error: Floats  # the standard error of those
    first_move: float
    rivalry: float  # the standard deviation of the interaction that holds in either seat
    seat: float  # and of the rest

    @property
    def chance(self) -> Floats:
        return _logistic(self.log_odds)

    @property
    def surely_fair(self) -> Floats:
        """The probability that the first player's true score is within `FAIR`."""
        erf = np.vectorize(math.erf)
        low, high = ((math.log(p / (1 - p)) - self.log_odds) / self.error for p in FAIR)
        return (erf(high / math.sqrt(2)) - erf(low / math.sqrt(2))) / 2


def fit(games: Floats, points: Floats) -> Fit:
    """From each cell's games, and the first player's points in them."""
    count = len(games)
    # Each two talents make a block of two cells, one for each order.
    embers = np.stack(np.triu_indices(count), axis=1)
    tides, unit = embers[:, ::-1], np.eye(count)
    mirror = embers[:, 0] == embers[:, 1]
    played, scored = games[embers, tides], points[embers, tides]
    played[mirror, 1] = scored[mirror, 1] = 0
    ones = np.ones((*embers.shape, 1))
    terms = np.concatenate([ones, unit[embers] - unit[tides], unit[embers] + unit[tides]], axis=2)
    flat = terms.reshape(-1, terms.shape[2])
    prior = np.diag(np.repeat([_FIRST_MOVE, _STRENGTH, _TEMPO], [1, count, count]) ** -2.0)
    log_odds, rivalry, seat = np.zeros(embers.shape), _RIVALRY**2, _SEAT**2
    for _ in range(_STEPS):
        chance = _logistic(log_odds)
        weight = played * chance * (1 - chance)
        target = (weight * log_odds + scored - played * chance)[..., None]
        weights = weight[..., None] * np.eye(2)
        spread = seat * np.eye(2) + rivalry * ~mirror[:, None, None] * np.array([[1, -1], [-1, 1]])
        # The interactions are solved block by block, which leaves a small system for the rest.
        own = np.linalg.inv(np.linalg.inv(spread) + weights)
        left = terms - own @ weights @ terms
        shared = np.linalg.inv(prior + flat.T @ (weights @ left).reshape(flat.shape))
        effects = shared @ left.reshape(flat.shape).T @ target.ravel()
        expected = (left @ effects) + (own @ target)[..., 0]
        log_odds += np.clip(expected - log_odds, -1, 1)
        interaction = expected - terms @ effects
        moments = (interaction[:, :, None] * interaction[:, None] + own)[~mirror].mean(axis=0)
        rivalry = max(-moments[0, 1], _RIVALRY**2 / 4)
        seat = max(moments.trace() / 2 - rivalry, _SEAT**2 / 4)
    variance = own.diagonal(axis1=1, axis2=2) + (left @ shared * left).sum(axis=2)
    tables = np.zeros((2, count, count))
    for order in (1, 0):  # a mirror's games are in its first cell
        tables[:, embers[:, order], tides[:, order]] = log_odds[:, order], variance[:, order] ** 0.5
    return Fit(tables[0], tables[1], float(effects[0]), math.sqrt(rivalry), math.sqrt(seat))


def _logistic(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-log_odds))
