"""Steps many base games at once, for reinforcement learning.

An action below 128 is 64 × builder + 8 × move + build. Builder 0 is the mover's on the lower
square, and a direction counts through DIRECTIONS. A winning move has no build, and is written with
one on the square just left. From 128 on, an action places a builder on square action − 128.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.bits import (
    count_bits,
    lowest_bit,
    pack_bits,
    plain,
    scramble,
    unpack_bits,
)
from clifftop.engine.native.jit import entry, inline
from clifftop.games.spires.engine.movegen.bitboards import lowest
from clifftop.games.spires.engine.movegen.position import (
    Position,
    built,
    free,
    in_reach,
    summits,
    supplied,
)

DIRECTIONS = (-6, -5, -4, -1, 1, 4, 5, 6)  # what each adds to a square's number
PLACE = 128
ACTIONS = PLACE + 25
# A game is a row: the squares on at least levels 1, 2 and 3, the caps, the mover's builders, the
# rival's, and the seat to move. The first six are also its observation's planes.
PLANES, SEAT, ROW = 6, 6, 7

# Masks and planes are read and written 64 bytes at a time, so the last 64 overlap those before.
_MASK_TAIL, _PLANES_TAIL = ACTIONS - 64, 25 * PLANES - 64


# A word has a bit for each of a builder's 64 turns, which is a move and a build.
_MOVES, _BUILDS = np.repeat(DIRECTIONS, 8), np.tile(DIRECTIONS, 8)
_REACH = 12  # how far a site's number can be from the builder's


def _words(turns: NDArray[Any]) -> NDArray[np.int64]:
    """Packs the last axis, which has 64 truths."""
    return np.packbits(turns.astype(bool), axis=-1, bitorder="little").view("<i8")[..., 0].copy()


_TARGETS, _SITES = np.arange(25)[:, None] + _MOVES, _MOVES + _BUILDS + _REACH
# By a bit for each direction, the turns that move in those.
_BY_MOVES = _words(np.arange(256)[:, None] >> np.arange(64) // 8 & 1)
# By which nine of the squares within reach, and a bit for each of them, the turns that build there.
_BY_SITES = _words((np.arange(512) << 9 * np.arange(3)[:, None])[..., None] >> _SITES & 1)
# By the builder's square, the turns whose build does not wrap round the board's side.
_ON_BOARD = _words(abs((_TARGETS + _BUILDS) % 5 - _TARGETS % 5) <= 1)
_BUILDING_BEHIND = int(_words(_MOVES == -_BUILDS))


@inline
def _position(game: Any, box: int) -> Position:
    return Position(game[0], game[1], game[2], game[3], game[4], game[5], plain(0), box, None, None)


@inline
def _moving_to(squares: int, source: int) -> int:
    """The turns from `source` that move to any of `squares`, which are beside it."""
    near = squares << 6 >> source
    return _BY_MOVES[near & 7 | near >> 2 & 8 | near >> 3 & 16 | near >> 5 & 224]


@inline
def _turns(p: Position, builder: int) -> int:
    """The legal turns of `builder`, from tables, which leave a processor no branch to guess."""
    source, targets = lowest_bit(builder), in_reach(p, builder) & free(p)
    room = (supplied(p) & ~(p.rivals | p.own ^ builder)) << _REACH >> source
    builds = (
        _BY_SITES[0, room & 511] | _BY_SITES[1, room >> 9 & 511] | _BY_SITES[2, room >> 18 & 511]
    )
    winning = targets & summits(p, builder)
    ordinary = _moving_to(targets ^ winning, source) & builds & _ON_BOARD[source]
    return ordinary | _moving_to(winning, source) & _BUILDING_BEHIND


@inline
def _fill_mask(p: Position, mask: Any) -> bool:
    """Returns whether the mover is blocked."""
    first = second = places = 0
    if count_bits(p.own) < 2:
        places = free(p)
    else:
        first, second = _turns(p, lowest(p.own)), _turns(p, p.own ^ lowest(p.own))
    unpack_bits(mask, _MASK_TAIL, places << PLACE - _MASK_TAIL)
    unpack_bits(mask, 0, first)
    unpack_bits(mask, 64, second)
    return first | second | places == 0


@inline
def _fill_planes(game: Any, planes: Any) -> None:
    unpack_bits(planes, _PLANES_TAIL, (game[4] | game[5] << 25) << 14)
    unpack_bits(planes, 0, game[0] | game[1] << 25)
    unpack_bits(planes, 50, game[2] | game[3] << 25 | game[4] << 50)


@inline
def _restart(game: Any, start: Any, mask: Any, box: int) -> None:
    for field in range(ROW):
        game[field] = start[field]
    _fill_mask(_position(game, box), mask)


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


@inline
def _nth_bit(word: int, n: int) -> int:
    """The index of the set bit that has `n` set bits below it."""
    index = 0
    for halving in range(6):
        width = 32 >> halving
        below = count_bits(word >> index & (1 << width) - 1)
        is_above = -(n >= below)
        index, n = index + (width & is_above), n - (below & is_above)
    return index


@entry
def play(game: Any, mask: Any, action: int, box: int) -> bool:
    """Plays a legal action, and returns whether it wins. A climb leaves `mask` as it was."""
    return _act(game, action, box) or _fill_mask(_position(game, box), mask)


@entry
def begin(games: Any, starts: Any, masks: Any, planes: Any, box: int) -> None:
    for index in range(len(games)):
        _restart(games[index], starts[index], masks[index], box)
        _fill_planes(games[index], planes[index])


@entry
def first_illegal(masks: Any, actions: Any) -> int:
    """The index of the first action that is not in its mask, or -1."""
    for index in range(len(masks)):
        if not (0 <= actions[index] < ACTIONS and masks[index, actions[index]]):
            return index
    return -1


@entry
def advance(
    first: int,
    end: int,
    games: Any,
    starts: Any,
    masks: Any,
    planes: Any,
    actions: Any,
    won: Any,
    box: int,
) -> None:
    """Plays a legal action in each of these games. Where it wins, the game starts again."""
    for index in range(first, end):
        game, mask = games[index], masks[index]
        won[index] = _act(game, actions[index], box) or _fill_mask(_position(game, box), mask)
        if won[index]:
            _restart(game, starts[index], mask, box)
        _fill_planes(game, planes[index])


@entry
def draw_actions(first: int, end: int, masks: Any, chance: int, actions: Any) -> None:
    """One of each of these masks' actions, all equally likely."""
    for index in range(first, end):
        mask = masks[index]
        low, high, base = pack_bits(mask, 0), pack_bits(mask, 64), 0
        if low | high == 0:
            low, base = pack_bits(mask, _MASK_TAIL), _MASK_TAIL
        lows = count_bits(low)
        n = (scramble(chance + index) & 0xFFFFFFFF) * (lows + count_bits(high)) >> 32
        is_high = -(n >= lows)
        word = high & is_high | low & ~is_high
        actions[index] = base + (64 & is_high) + _nth_bit(word, n - (lows & is_high))
