"""Evaluates positions with the network that `weights` describes, as a `Pairing` has fitted it.

Nothing is summed twice. An accumulator for each bucket and square holds the pieces that it last
saw, and takes only the difference. `focus` adds the builders once for a stance, and each of the
stance's builds then costs one more row a builder.
"""

from typing import Any

import numpy as np

from clifftop.engine.native import lanes
from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.lanes import LANES_BYTES, Lanes, Sums, add, load
from clifftop.engine.native.memory import Record
from clifftop.engine.nnue.inference import forward, to_value
from clifftop.games.spires.engine.layout import VIEWS
from clifftop.games.spires.engine.nnue import weights
from clifftop.games.spires.engine.position import Position, height

NO_PIECE = 31


def _piece_rows() -> Any:
    """For a builder's square and a piece, numbered 32 * level + square, its row's offset."""
    rows = np.full((25, 4, 32), weights.NOTHING)
    rows[:, :, :25] = weights.TIERS + 4 * weights.IMAGE[:, None, :] + np.arange(4)[:, None]
    return (rows * LANES_BYTES).astype(np.uint16).ravel()


_PIECE_ROWS = _piece_rows()
_HOME = weights.HOME.astype(np.uint8)
_HOMES = len(weights.HOMES)


@inline
def _piece_row(square: int, piece: int) -> int:
    return _PIECE_ROWS[np.uint64(square << 7 | piece)]


@inline
def _row(bucket: int, row: int) -> Lanes:
    return load(bucket + row * LANES_BYTES)


@inline
def _builder_row(p: Position, bucket: int, kind: int, square: int, other: int) -> Lanes:
    return _row(bucket + _piece_row(square, other), kind - weights.TIERS + height(p, other))


@inline
def _guild(talent: Any, other: Any) -> int:
    """Which half of a `Pairing` is for the builders with `talent`."""
    if talent is None:
        return 0
    return 1 if talent > other else 0


@inline
def _with_ban(sums: Lanes, bucket: int, talent: Any, banned: int) -> Lanes:
    if talent is None or not banned:
        return sums
    return add(sums, _row(bucket, plain(weights.BANNED)))


@inline
def _pieces(s: Record, p: Position, view: int, bucket: int, square: int) -> Lanes:
    """The accumulator `view`, brought up to date."""
    address, seen = s.address + view * LANES_BYTES, s.viewed[np.uint64(view)]
    sums = load(address)
    low, high = p.level_1 | p.caps | (p.level_2 | p.caps) << 32, p.level_3 | p.caps | p.caps << 32
    low_changes, high_changes = low ^ seen[0], high ^ seen[1]
    seen[0], seen[1] = low, high
    while low_changes | high_changes:
        if low_changes:
            piece = lowest_bit(low_changes)
            present, low_changes = low >> piece & 1, low_changes & low_changes - 1
        else:
            piece = lowest_bit(high_changes)
            present, high_changes = high >> piece & 1, high_changes & high_changes - 1
            piece += 64
        sums = add(sums, lanes.times(load(bucket + _piece_row(square, piece)), 2 * present - 1))
    lanes.store(address, sums)
    return sums


@inner
def focus(s: Record, p: Position) -> None:
    """Readies `value_with` for `p`."""
    for index in range(4):
        role = index >> 1
        friends, foes = (p.rivals, p.own) if role else (p.own, p.rivals)
        talent, other = (p.rival_talent, p.talent) if role else (p.talent, p.rival_talent)
        first, second = lowest_bit(friends), lowest_bit(friends & friends - 1)
        square, partner = (second, first) if index & 1 else (first, second)
        level = (p.level_1 >> square & 1) + (p.level_2 >> square & 1)
        stand = _guild(talent, other) * weights.STANDS + role * weights.LEVELS + level
        home = _HOME[np.uint64(square)]
        bucket = s.network + (stand * _HOMES + home) * weights.ROWS * LANES_BYTES
        sums = _pieces(s, p, stand * 25 + square, bucket, square)
        sums = add(sums, _builder_row(p, bucket, plain(weights.PARTNER), square, partner))
        for foe in (lowest_bit(foes), lowest_bit(foes & foes - 1)):
            sums = add(sums, _builder_row(p, bucket, plain(weights.RIVAL), square, foe))
        sums = add(sums, _row(bucket, plain(weights.BIAS)))
        sums = _with_ban(sums, bucket, talent, p.banned)
        lanes.store(s.address + (VIEWS + index) * LANES_BYTES, sums)
        s.buckets[index], s.squares[index] = bucket, square
        s.outputs[index] = bucket + weights.OUTPUT * LANES_BYTES


@inline
def _output(s: Record, index: int, piece: int) -> Sums:
    row = load(s.buckets[index] + _piece_row(s.squares[index], piece))
    sums = add(load(s.address + (VIEWS + index) * LANES_BYTES), row)
    return forward(sums, load(s.outputs[index]))


@inline
def value_with(s: Record, piece: int) -> int:
    """The mover's value of the focused position with one more piece, 32 * level + square."""
    sums = _output(s, plain(0), piece)
    for index in range(1, 4):
        sums = add(sums, _output(s, index, piece))
    return to_value(sums)


@inner
def evaluate(s: Record, p: Position) -> int:
    focus(s, p)
    return value_with(s, plain(NO_PIECE))
