"""The network's rows: a block for each fact, with a row for each of its values above 0.

Each rival has a PAIR accumulator, of the seat's own facts and that rival's standing. One more, the
TABLE accumulator, has the seat's facts and every rival's standing. Each has four buckets: for two
players or more, and for whether the seat can still play in this turn.
"""

from pathlib import Path
from typing import Any

import numpy as np

from clifftop.engine.native.jit import inline, inner
from clifftop.engine.nnue.files import NetworkFiles
from clifftop.engine.nnue.shape import Block, Group, Shape
from clifftop.games.empire.engine.codes import CARD_DRAW
from clifftop.games.empire.engine.nnue.facts import (
    MOST_STANDING,
    MOST_TURN,
    OWN_FACTS,
    PHASE,
    RIVALS,
    STANDING_FACTS,
    TURNS_TO_WAIT,
)

PAIR, TABLE = range(2)
MANY, WAITING, _BUCKETS = 2, 4, 8  # the first two are added to the number of a bucket

_SECTIONS = (
    ("turn", MOST_TURN),
    ("own", MOST_STANDING),
    ("rival", MOST_STANDING),
)
FACT_BLOCKS = tuple(
    Block(f"{section} {name}", most)
    for section, facts in _SECTIONS
    for name, most in facts._asdict().items()
)
SHAPE = Shape("empire", (Group((*FACT_BLOCKS, Block("output", is_output=True)), _BUCKETS),))
NETWORKS = NetworkFiles(Path(__file__).parents[2] / "networks", SHAPE)

BUCKET_ROWS = SHAPE.groups[0].bucket_size
# Within a bucket. The first rival's facts stand for every rival's.
FIRST_ROWS = np.array([SHAPE.first_row(block.name) for block in FACT_BLOCKS])
OUTPUT_ROW = SHAPE.first_row("output")


@inline
def bucket_of(kind: int, facts: Any) -> int:
    is_waiting = facts[PHASE] == CARD_DRAW or facts[TURNS_TO_WAIT] != 0
    return kind + MANY * (facts[RIVALS] > 1) + WAITING * is_waiting


@inner
def list_rows(facts: Any, rows: Any, ends: Any) -> None:
    """The active rows within a bucket. The seat's own end at `ends[0]`, and then each rival's."""
    count = 0
    for fact in range(OWN_FACTS):
        rows[count] = FIRST_ROWS[fact] + facts[fact] - 1
        count += facts[fact] != 0
    ends[0] = count
    for rival in range(facts[RIVALS]):
        for fact in range(OWN_FACTS, OWN_FACTS + STANDING_FACTS):
            value = facts[fact + rival * STANDING_FACTS]
            rows[count] = FIRST_ROWS[fact] + value - 1
            count += value != 0
        ends[rival + 1] = count
