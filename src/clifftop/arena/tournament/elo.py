"""Everyone's Elo at once: the Bradley–Terry model, in which a draw is half a win."""

import math
from collections.abc import Sequence

import numpy as np

from clifftop.arena.ratings import Z_95

_ELO = 400 / math.log(10)  # in one unit of log-odds
_MOST_STEPS = 200


def rate_all(points: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
    """Each player's Elo above the mean, and its 95% margin. `points[i][j]` are i's against j.

    Everyone also has one imagined draw with a player of 0 Elo, which keeps a perfect score finite.
    """
    won = np.array(points, float)
    games, strength = won + won.T, np.zeros(len(won))
    for _ in range(_MOST_STEPS):  # Newton's method
        expected = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        imagined = 1 / (1 + np.exp(-strength))
        slope = (won - games * expected).sum(axis=1) + 0.5 - imagined
        shared = games * expected * (1 - expected)
        information = np.diag(shared.sum(axis=1) + imagined * (1 - imagined)) - shared
        step = np.linalg.solve(information, slope)
        strength += step / max(1, longest := np.abs(step).max())
        if longest < 1e-9:
            break
    centring = np.eye(len(won)) - 1 / len(won)
    errors = np.sqrt(np.diag(centring @ np.linalg.inv(information) @ centring))
    return list(
        zip((_ELO * centring @ strength).tolist(), (Z_95 * _ELO * errors).tolist(), strict=True)
    )
