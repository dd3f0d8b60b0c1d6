"""A transposition table that threads can share without locks.

An entry is two words: a move, and its key, value, depth and bound XORed with that move. An entry
that two threads wrote half each therefore matches no key.
"""

import math

import numpy as np

from clifftop.engine.native.jit import inline
from clifftop.engine.native.memory import Record, aligned_zeros, prefetch, read_word, write_word

WIN = 30_000  # a win n plies from the root is worth WIN - n
PROVEN = WIN - 500  # values beyond this are wins

LOWER_BOUND, UPPER_BOUND, EXACT = 1, 2, 3

ENTRY_BYTES = 16
# The fields that a search's record needs: the table's address, its entries less one, and by how
# much an entry must be deeper than a new one to be kept. With 0, as in play, none is kept.
FIELDS = [("tt", "i8"), ("tt_mask", "i8"), ("tt_keeps", "i8")]

_DETAILS = (1 << 25) - 1
_DEPTH_OFFSET = 16  # quiescence searches have depths below zero


class TranspositionTable:
    """The memory of 2**bits entries. It must outlive the searches that it is attached to."""

    def __init__(self, bits: int) -> None:
        self._words = aligned_zeros(2 << bits, np.int64)

    def attach(self, s: Record) -> None:
        s["tt"], s["tt_mask"] = self._words.ctypes.data, len(self._words) // 2 - 1


def plies_to_end(value: int) -> int | None:
    return WIN - abs(value) if abs(value) > PROVEN else None


def expected_result(value: int, logit: int) -> float:
    """A value as a result from -1 to 1. Only a proof is worth exactly one of those."""
    if abs(value) > PROVEN:
        return math.copysign(1, value)
    return max(-0.999, min(math.tanh(value / logit / 2), 0.999))


@inline
def prefetch_entry(s: Record, key: int) -> None:
    """Starts fetching the entry of `key` from memory, for a `probe` soon after."""
    prefetch(s.tt + (key & s.tt_mask) * ENTRY_BYTES)


@inline
def probe(s: Record, key: int, ply: int) -> tuple[int, int, int, int]:
    """The move, value, depth and bound stored for `key`; all 0 if there are none."""
    address = s.tt + (key & s.tt_mask) * ENTRY_BYTES
    move = read_word(address)
    details = read_word(address + 8) ^ move
    if (details ^ key) & ~_DETAILS:
        return 0, 0, 0, 0
    value = (details & 0xFFFF) - 0x8000
    if abs(value) > PROVEN:
        value += ply if value < 0 else -ply
    return move, value, (details >> 16 & 127) - _DEPTH_OFFSET, details >> 23 & 3


@inline
def store(s: Record, key: int, ply: int, move: int, value: int, depth: int, bound: int) -> None:
    # A win is stored by its distance from this position, not from the root.
    if abs(value) > PROVEN:
        value += -ply if value < 0 else ply
    stored_depth = max(depth + _DEPTH_OFFSET, 0)
    details = key & ~_DETAILS | bound << 23 | stored_depth << 16 | value + 0x8000
    address = s.tt + (key & s.tt_mask) * ENTRY_BYTES
    if s.tt_keeps:
        old_depth = (read_word(address + 8) ^ read_word(address)) >> 16 & 127
        if old_depth >= stored_depth + s.tt_keeps:
            return
    write_word(address, move)
    write_word(address + 8, details ^ move)


@inline
def cuts_off(bound: int, value: int, alpha: int, beta: int) -> bool:
    """Whether a stored value answers a search of this window."""
    return bound & (LOWER_BOUND if value >= beta else UPPER_BOUND if value <= alpha else 0) != 0


@inline
def bound_of(value: int, alpha: int, beta: int) -> int:
    return LOWER_BOUND if value >= beta else UPPER_BOUND if value <= alpha else EXACT
