"""Steps many base games at once, for reinforcement learning.

An action below 128 is 64 × builder + 8 × move + build. Builder 0 is the mover's on the lower
square, and a direction counts through DIRECTIONS. A winning move has no build, and is written with
one on the square just left. From 128 on, an action places a builder on square action − 128.
"""

from typing import Any

import numpy as np

from clifftop.engine.native.bits import count_bits, lowest_bit, plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.bitboards import BOARD, lowest
from clifftop.games.spires.engine.movegen.generator import generate_base
from clifftop.games.spires.engine.movegen.position import Position, built, free, summits
from clifftop.games.spires.engine.movegen.turns import WINS

DIRECTIONS = (-6, -5, -4, -1, 1, 4, 5, 6)  # what each adds to a square's number
PLACE = 128
ACTIONS = PLACE + 25
# A game is a row: the squares on at least levels 1, 2 and 3, the caps, the mover's builders, the
# rival's, and the seat to move. The first six are also its observation's planes.
PLANES, SEAT, ROW = 6, 6, 7

_DIRECTION_OF = np.array([DIRECTIONS.index(d) if d in DIRECTIONS else 0 for d in range(-6, 7)])


@inline
def _position(game: Any, box: int) -> Position:
    return Position(game[0], game[1], game[2], game[3], game[4], game[5], plain(0), box, None, None)


@inline
def _fill_mask(s: Record, p: Position, mask: Any) -> int:
    """Returns 0 if the mover is blocked."""
    for action in range(ACTIONS):
        mask[action] = False
    if count_bits(p.own) < 2:
        for square in range(25):
            mask[PLACE + square] = free(p) >> square & 1
        return 1
    count = generate_base(s, plain(0), p)
    for index in range(count):
        prefix = s.prefixes[index]
        source, target = p.own & ~prefix, lowest_bit(prefix & BOARD & ~p.own)
        stem = 64 * (source != lowest(p.own)) + 8 * _DIRECTION_OF[target - lowest_bit(source) + 6]
        sites = source if prefix & WINS else s.sites[index]
        while sites:
            mask[stem + _DIRECTION_OF[lowest_bit(sites) - target + 6]] = True
            sites &= sites - 1
    return count


@inline
def _act(game: Any, action: int, box: int) -> bool:
    """Returns whether it wins."""
    p = _position(game, box)
    if action >= PLACE:
        own, wins = p.own | 1 << action - PLACE, False
        if count_bits(own) < 2:
            game[4] = own
            return False
    else:
        source = p.own ^ lowest(p.own) if action & 64 else lowest(p.own)
        target = lowest_bit(source) + DIRECTIONS[action >> 3 & 7]
        own, wins = p.own ^ source | 1 << target, summits(p, source) >> target & 1 == 1
        p = built(p, 0 if wins else 1 << target + DIRECTIONS[action & 7], plain(0))
    game[0], game[1], game[2], game[3] = p.level_1, p.level_2, p.level_3, p.caps
    game[4], game[5], game[SEAT] = p.rivals, own, 1 - game[SEAT]
    return wins


@entry
def advance(
    s: Record, games: Any, actions: Any, masks: Any, won: Any, box: int, restart: bool
) -> int:
    """Plays an action in each game, and sets `won` where its player has won by it.

    If any action is not in its mask, it changes nothing and returns that game's index; else -1.
    """
    for index in range(len(games)):
        if not (0 <= actions[index] < ACTIONS and masks[index, actions[index]]):
            return index
    for index in range(len(games)):
        game, mask = games[index], masks[index]
        wins = _act(game, actions[index], box)
        won[index] = wins or _fill_mask(s, _position(game, box), mask) == 0
        if won[index] and restart:
            for field in range(ROW):
                game[field] = 0
            _fill_mask(s, _position(game, box), mask)
    return -1


@entry
def observe(games: Any, planes: Any) -> None:
    for index in range(len(games)):
        for plane in range(PLANES):
            squares, cells = games[index, plane], planes[index, plane]
            for square in range(25):
                cells[square] = squares >> square & 1


@entry
def draw_actions(masks: Any, chance: int, actions: Any) -> None:
    """One of each mask's actions, all equally likely."""
    for index in range(len(masks)):
        mask, count = masks[index], 0
        for action in range(ACTIONS):
            count += mask[action]
        chance = scramble(chance + 1)
        left, action = (chance & 0xFFFFFFFF) * count >> 32, 0
        while left >= mask[action]:
            left, action = left - mask[action], action + 1
        actions[index] = action
