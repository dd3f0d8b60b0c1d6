"""Plays the engine against itself in compiled code, and labels each position for training."""

import math
from typing import Any

import numpy as np

from clifftop.engine.native.bits import count_bits, plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import talents
from clifftop.games.spires.engine.counting import all_turns
from clifftop.games.spires.engine.position import BOARD, Position, after
from clifftop.games.spires.engine.search import MAX_DEPTH, deepen
from clifftop.games.spires.engine.weights import LOGIT, TALENT_SLOTS

SAMPLE = np.dtype(
    [
        ("pieces", "<u4", 4),  # the squares with at least 1, 2, 3 and 4 pieces; a cap is all four
        ("builders", "<u4", 2),  # the mover's and the rival's
        ("talents", "u1", 2),
        ("banned", "u1"),
        ("strayed", "u1"),  # the game went on with a random turn
        ("target", "<f4"),  # the mover's chance to win
    ]
)
LONGEST_GAME = 128

# The search evaluates bad turns too, so the network has to meet what they lead to.
_STRAY_ONE_IN = 10
# How much of a label comes from later in the game, rather than from the position's own search.
_HINDSIGHT = 0.6


def are_sound(samples: Any) -> bool:
    """Whether compiled code can safely index the network by these."""
    squares_fit = all((samples[field] <= BOARD).all() for field in ("pieces", "builders"))
    numbers_fit = (samples["talents"] < TALENT_SLOTS).all() and (samples["banned"] <= 1).all()
    return bool(squares_fit and numbers_fit and (np.bitwise_count(samples["builders"]) == 2).all())


@inline
def _number(talent: Any) -> int:
    return 0 if talent is None else talent


@inline
def _safe_random_turn(s: Record, p: Position, chance: int) -> int:
    """A random turn that hands over no win, given that there is one."""
    count = all_turns(s, p, plain(0))
    while True:
        chance = scramble(chance + 1)
        turn = s.turns[(chance >> 8 & 0xFFFFFF) % count]
        if not talents.can_win(after(p, turn)):
            return turn


@entry
def play_game(s: Record, p: Position, nodes: int, chance: int, samples: Any) -> int:
    """Fills `samples` with one game from `p`, and returns how many there are."""
    count, random_turns = 0, scramble(chance) & 7
    while True:
        s.nodes, s.node_limit, s.whim = 0, nodes, chance | 1
        deepen(s, p, plain(1), plain(MAX_DEPTH))
        chance = scramble(chance + 1)
        strays = count_bits(p.level_1) < random_turns or (chance >> 8) % _STRAY_ONE_IN == 0
        sample = samples[count]
        for level, squares in enumerate((p.level_1, p.level_2, p.level_3, p.caps)):
            sample.pieces[level] = squares | p.caps
        sample.builders[0], sample.builders[1] = p.own, p.rivals
        sample.talents[0], sample.talents[1] = _number(p.talent), _number(p.rival_talent)
        sample.banned, sample.strayed = p.banned, strays
        sample.target = 1 / (1 + math.exp(-s.best_value / LOGIT))
        count += 1
        if not s.best_turn:
            break
        p = after(p, _safe_random_turn(s, p, chance) if strays else s.best_turn)
    for index in range(count - 2, -1, -1):
        sample, later = samples[index], 1 - samples[index + 1].target
        if not sample.strayed:
            sample.target += _HINDSIGHT * (later - sample.target)
    return count
