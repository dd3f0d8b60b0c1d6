"""Evaluates positions with the NNUE, whose weights a `Pairing` has put in place.

Each builder has an accumulator, and nothing is summed twice. A cache holds one for each bucket and
square, with the tiers and caps that it last saw, and takes only the difference. `refresh` adds the
builders to that once for a prefix, and each of the prefix's builds then costs one row a builder.
"""

from typing import Any

import numpy as np

from clifftop.engine.native import lanes
from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.lanes import LANES_BYTES, Lanes, Sums, add, load
from clifftop.engine.native.memory import Record
from clifftop.engine.native.pointers import call
from clifftop.engine.nnue.inference import forward, to_value
from clifftop.games.spires.engine.layout import CACHED_ACCUMULATORS
from clifftop.games.spires.engine.movegen.position import NUMBER, Position, height, state_of
from clifftop.games.spires.engine.nnue import shape, weights

_USUAL_BUILDERS = 4
_NO_SQUARE = 25
_NOTHING = weights.NOTHING * LANES_BYTES


def _piece_rows() -> Any:
    """For a builder's square and a piece, numbered 32 * level + square, its row's offset."""
    rows = np.full((25, 4, 32), weights.NOTHING)
    rows[:, :, :25] = shape.TIERS + 4 * shape.IMAGE[:, None, :] + np.arange(4)[:, None]
    return (rows * LANES_BYTES).astype(np.uint16).ravel()


_PIECE_ROWS = _piece_rows()
_TOKEN_ROWS = (
    np.hstack([shape.TOKEN_IMAGE, shape.TOKEN_IMAGE + shape.TOKEN_ROWS]) * LANES_BYTES
).ravel()
_HOME = shape.HOME.astype(np.uint8)
_HOMES = len(shape.HOMES)


@inline
def _piece_row(square: int, piece: int) -> int:
    return _PIECE_ROWS[np.uint64(square << 7 | piece)]


@inline
def is_spent(s: Record, talent: int) -> bool:
    return state_of(talent) != 0 and s.once_a_game[talent & NUMBER] != 0


@inline
def tokens_of(s: Record, talent: int) -> int:
    hook = s.tokens[talent & NUMBER]
    return call(hook, talent) if hook else 0


@inline
def _set_and_tokens(s: Record, talent: Any, other: Any) -> tuple[int, int]:
    """For the builders with `talent`: their set of weights, and their tokens and the rival's."""
    if talent is None:
        return 0, 0
    number = 1 if talent & NUMBER > other & NUMBER else 0
    if not s.keeps_state:
        return number, 0
    number += weights.OWN_SPENT if is_spent(s, talent) else 0
    number += weights.RIVAL_SPENT if is_spent(s, other) else 0
    return number, tokens_of(s, talent) | tokens_of(s, other) << shape.TOKEN_ROWS


@inline
def _with_tokens(sums: Lanes, rows: int, square: int, tokens: int) -> Lanes:
    while tokens:
        sums = add(sums, load(rows + _TOKEN_ROWS[np.uint64(square << 6 | lowest_bit(tokens))]))
        tokens &= tokens - 1
    return sums


@inline
def _from_cache(s: Record, p: Position, entry: int, bucket: int, square: int) -> Lanes:
    """The cached accumulator `entry`, brought up to date with the tiers and caps of `p`."""
    address, seen = s.address + entry * LANES_BYTES, s.cached_pieces[np.uint64(entry)]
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


@inline
def _with_builders(sums: Lanes, p: Position, rows: int, square: int, others: int) -> Lanes:
    while others:
        other = lowest_bit(others)
        others &= others - 1
        sums = add(sums, load(rows + _piece_row(square, other) + height(p, other) * LANES_BYTES))
    return sums


@inner
def refresh(s: Record, p: Position) -> None:
    """Fills each builder's accumulator for `p`, which readies `evaluate_build`."""
    count = 0
    for role in range(2):
        friends, foes = (p.rivals, p.own) if role else (p.own, p.rivals)
        if role:
            guild, tokens = _set_and_tokens(s, p.rival_talent, p.talent)
        else:
            guild, tokens = _set_and_tokens(s, p.talent, p.rival_talent)
        builders = friends
        while builders:
            square = lowest_bit(builders)
            builders &= builders - 1
            level = (p.level_1 >> square & 1) + (p.level_2 >> square & 1)
            stand = guild * shape.STANDS + role * shape.LEVELS + level
            home = _HOME[np.uint64(square)]
            bucket = s.network + (stand * _HOMES + home) * weights.ROWS * LANES_BYTES
            sums = _from_cache(s, p, stand * 25 + square, bucket, square)
            partners = friends ^ 1 << square
            sums = _with_builders(sums, p, bucket + shape.PARTNER * LANES_BYTES, square, partners)
            sums = _with_builders(sums, p, bucket + shape.RIVAL * LANES_BYTES, square, foes)
            sums = add(sums, load(bucket + weights.BIAS * LANES_BYTES))
            if p.talent is not None and p.no_climb:
                sums = add(sums, load(bucket + weights.BANNED * LANES_BYTES))
            if p.talent is not None:
                sums = _with_tokens(sums, bucket + weights.TOKENS * LANES_BYTES, square, tokens)
            lanes.store(s.address + (CACHED_ACCUMULATORS + count) * LANES_BYTES, sums)
            index, count = np.uint64(count), count + 1
            s.buckets[index], s.squares[index] = bucket, square
            s.outputs[index] = bucket + weights.OUTPUT * LANES_BYTES
    if p.talent is not None:
        s.builders = count
        # Four are always read, so those that are missing get output weights of zero.
        for missing in range(count, _USUAL_BUILDERS):
            s.buckets[missing], s.outputs[missing] = s.network, s.network + _NOTHING


@inline
def _output(s: Record, index: int, rows: int, piece: int) -> Sums:
    at = np.uint64(index)
    row = load(s.buckets[at] + rows + _piece_row(s.squares[at], piece))
    sums = add(load(s.address + (CACHED_ACCUMULATORS + index) * LANES_BYTES), row)
    return forward(sums, load(s.outputs[at]))


@inline
def evaluate_build(s: Record, talent: Any, square: int, level: int, cap: int) -> int:
    """The mover's value of the refreshed position, with one more piece on `square` at `level`."""
    piece, rows = 32 * level + square, 0
    if talent is not None and cap:
        rows = weights.CAPS * LANES_BYTES
    sums = _output(s, plain(0), rows, piece)
    for index in range(1, _USUAL_BUILDERS):
        sums = add(sums, _output(s, index, rows, piece))
    if talent is not None:
        for index in range(_USUAL_BUILDERS, s.builders):
            sums = add(sums, _output(s, index, rows, piece))
    return to_value(sums)


@inner
def evaluate(s: Record, p: Position) -> int:
    refresh(s, p)
    return evaluate_build(s, p.talent, plain(_NO_SQUARE), plain(0), plain(0))
