"""What self-play teaches: the chance that each position's mover should be given."""

import math
from typing import Any

from clifftop.engine.native.jit import entry
from clifftop.engine.nnue.inference import LOGIT
from clifftop.engine.nnue.settings import TD_LAMBDA

# The fields that a game's samples need, beside those that hold the position.
FIELDS = [
    ("target", "<f4"),  # the mover's chance to win
    ("seat", "u1"),  # the mover's
    ("played_randomly", "u1"),  # the game went on with a random move, and not with the best
]


@entry
def win_chance(value: int) -> float:
    return 1 / (1 + math.exp(-value / LOGIT))


@entry
def blend_targets(samples: Any, td_lambda: float = TD_LAMBDA) -> None:
    """TD(λ) over one game of two sides: moves each target towards the later ones.

    What followed a random move says nothing about the position before it.
    """
    for index in range(len(samples) - 2, -1, -1):
        sample, following = samples[index], samples[index + 1]
        later = following.target if following.seat == sample.seat else 1 - following.target
        if not sample.played_randomly:
            sample.target += td_lambda * (later - sample.target)
