"""A logistic model of the first player's score in every pairing, so that cells share their games.

A cell's log-odds are the first move's advantage, the difference of the two talents' strengths, what
each talent makes of the first move, and an interaction. Most of the interaction favours one talent
in either seat. Every term has a normal prior, and the posterior is Laplace's approximation.

The balance shifts as the players search deeper. So games come in *stages*, from the quickest to the
deepest, and each stage adds a small change of every term to those of the stage before it.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from clifftop.games.spires.odds import FAIR

Floats = NDArray[np.float64]

# The priors' standard deviations, in the first stage and then of the change in each later one.
_FIRST_MOVE, _STRENGTH, _TEMPO = (1.0, 0.2), (2.0, 0.3), (0.3, 0.1)
# Those of the interaction are learnt from the games, from these, and down to half of them.
_RIVALRY, _SEAT = (0.7, 0.4), (0.3, 0.25)
_STEPS = 25
_OPPOSED = np.array([[1, -1], [-1, 1]])


class Fit(NamedTuple):
    """Of the last stage. Its arrays have a row for each talent as Ember, and a column as Tide."""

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
    """From each cell's games and the first player's points in them, with a table for each stage."""
    stages, count = games.shape[:2]
    # Each two talents make a block of cells, with one for each order in each stage.
    embers = np.stack(np.triu_indices(count), axis=1)
    tides, unit = embers[:, ::-1], np.eye(count)
    mirror = embers[:, 0] == embers[:, 1]
    played, scored = (np.hstack(list(tables[:, embers, tides])) for tables in (games, points))
    played[mirror, 1::2] = scored[mirror, 1::2] = 0
    summed, kinds = np.tri(stages), np.arange(stages).clip(max=1)
    ones = np.ones((*embers.shape, 1))
    terms = np.concatenate([ones, unit[embers] - unit[tides], unit[embers] + unit[tides]], axis=2)
    terms = np.kron(summed, terms)
    flat = terms.reshape(-1, terms.shape[2])
    deviations = np.repeat([_FIRST_MOVE, _STRENGTH, _TEMPO], [1, count, count], axis=0).T[kinds]
    prior = np.diag(deviations.ravel() ** -2.0)
    log_odds, interactions = np.zeros(played.shape), _Interactions(kinds, mirror, played)
    for _ in range(_STEPS):
        chance = _logistic(log_odds)
        weight = played * chance * (1 - chance)
        target = (weight * log_odds + scored - played * chance)[..., None]
        weights = weight[..., None] * np.eye(2 * stages)
        # The interactions are solved block by block, which leaves a small system for the rest.
        own = np.linalg.inv(interactions.precision() + weights)
        left = terms - own @ weights @ terms
        shared = np.linalg.inv(prior + flat.T @ (weights @ left).reshape(flat.shape))
        effects = shared @ left.reshape(flat.shape).T @ target.ravel()
        expected = (left @ effects) + (own @ target)[..., 0]
        log_odds += np.clip(expected - log_odds, -1, 1)
        interactions.learn(expected - terms @ effects, own)
    error = (own.diagonal(axis1=1, axis2=2) + (left @ shared * left).sum(axis=2)) ** 0.5
    tables = np.zeros((2, count, count))
    for order in (-1, -2):  # a mirror's games are in its first cell
        tables[:, embers[:, order], tides[:, order]] = log_odds[:, order], error[:, order]
    first_move = float(effects.reshape(stages, -1)[:, 0].sum())
    rivalry, seat = (math.sqrt(part.sum()) for part in (interactions.rivalry, interactions.seat))
    return Fit(tables[0], tables[1], first_move, rivalry, seat)


class _Interactions:
    """The prior of each block's interactions. `rivalry` and `seat` are variances, by stage."""

    def __init__(self, kinds: NDArray[np.int64], mirror: NDArray[np.bool_], played: Floats) -> None:
        self.rivalry, self.seat = (np.take(part, kinds) ** 2 for part in (_RIVALRY, _SEAT))
        self._least = self.rivalry / 4, self.seat / 4
        self._summed, self._mirror = np.kron(np.tri(len(kinds)), np.eye(2)), mirror
        self._was_played = played.reshape(len(played), -1, 2).any(axis=2) & ~mirror[:, None]

    def precision(self) -> Floats:
        rivalry = ~self._mirror[:, None, None] * np.kron(np.diag(self.rivalry), _OPPOSED)
        changes = np.kron(np.diag(self.seat), np.eye(2)) + rivalry
        return np.linalg.inv(self._summed @ changes @ self._summed.T)

    def learn(self, means: Floats, covariances: Floats) -> None:
        """From the posterior of each block that has games in a stage."""
        apart = np.linalg.inv(self._summed)
        moments = apart @ (means[:, :, None] * means[:, None] + covariances) @ apart.T
        for stage in np.flatnonzero(self._was_played.any(axis=0)):
            cells = slice(2 * stage, 2 * stage + 2)
            mean = moments[self._was_played[:, stage], cells, cells].mean(axis=0)
            self.rivalry[stage] = max(-mean[0, 1], self._least[0][stage])
            self.seat[stage] = max(mean.trace() / 2 - self.rivalry[stage], self._least[1][stage])


def _logistic(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-log_odds))
