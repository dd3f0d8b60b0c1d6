"""The forward pass. Its accumulators are summed afresh, as a move changes many of the facts."""

import math

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.lanes import LANES_BYTES, Lanes, add, load
from clifftop.engine.native.memory import Record
from clifftop.engine.nnue.inference import LOGIT, forward, to_value
from clifftop.games.empire.engine import pieces
from clifftop.games.empire.engine.nnue.facts import RIVALS, write_facts
from clifftop.games.empire.engine.nnue.shape import (
    BUCKET_ROWS,
    OUTPUT_ROW,
    PAIR,
    TABLE,
    bucket_of,
    list_rows,
)
from clifftop.games.empire.rules.position import TOWERS_TO_WIN


@inline
def _row(s: Record, bucket: int, row: int) -> Lanes:
    return load(s.weights + (bucket * BUCKET_ROWS + row) * LANES_BYTES)


@inline
def _with_rows(s: Record, lanes: Lanes, bucket: int, first: int, end: int) -> Lanes:
    for at in range(first, end):
        lanes = add(lanes, _row(s, bucket, s.rows[at]))
    return lanes


@inline
def _log_odds(s: Record) -> float:
    """One accumulator at a time, because two do not fit in WebAssembly's registers."""
    list_rows(s.facts, s.rows, s.row_ends)
    pair, table = bucket_of(plain(PAIR), s.facts), bucket_of(plain(TABLE), s.facts)
    whole = _with_rows(s, _row(s, table, s.rows[0]), table, plain(1), s.row_ends[s.facts[RIVALS]])
    value = to_value(forward(whole, _row(s, table, plain(OUTPUT_ROW))))
    own = _with_rows(s, _row(s, pair, s.rows[0]), pair, plain(1), s.row_ends[0])
    for rival in range(s.facts[RIVALS]):
        both = _with_rows(s, own, pair, s.row_ends[rival], s.row_ends[rival + 1])
        value += to_value(forward(both, _row(s, pair, plain(OUTPUT_ROW))))
    return value / LOGIT


@inner
def evaluate(s: Record, g: Record, seat: int) -> float:
    """The chance that `seat` wins from the afterstate `g`. The cards have been counted for it."""
    s.nodes += 1
    if g.out >> seat & 1:
        return 0.0
    if pieces.tall(g, seat) >= TOWERS_TO_WIN or count_bits(g.out) == g.players - 1:
        return 1.0
    if pieces.tall(g, g.active) >= TOWERS_TO_WIN:
        return 0.0
    write_facts(s, g, seat)
    return 1 / (1 + math.exp(-_log_odds(s)))
