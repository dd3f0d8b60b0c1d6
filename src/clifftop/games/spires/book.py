"""Where to place builders: from the opening book `openings.json`, or near the middle.

The book gives, for each of Ember's placements up to symmetry, Tide's best replies with Ember's
expected result after each.
"""

import functools
import json
import math
import random
from importlib import resources

from clifftop.games.spires.rules.squares import NAMES, SYMMETRIES, Square, read_square, ring
from clifftop.games.spires.rules.state import SpiresState

Pair = frozenset[Square]

# A placement that is this much worse than the best is chosen e times less often.
_VARIETY = 0.02
_RING_WEIGHTS = (3, 1, 0.01)


@functools.cache
def _replies() -> dict[Pair, dict[Pair, float]]:
    text = (resources.files("clifftop.games.spires") / "openings.json").read_text("utf-8")
    book: dict[Pair, dict[Pair, float]] = {}
    for ember, replies in json.loads(text).items():
        for images in SYMMETRIES:
            row = book.setdefault(_pair(ember, images), {})
            row |= {_pair(tide, images): score for tide, score in replies.items()}
    return book


def _pair(text: str, images: tuple[Square, ...]) -> Pair:
    return frozenset(images[read_square(name)] for name in text.split(","))


def placement(state: SpiresState, rng: random.Random) -> str:
    placed = frozenset(state.builders[state.side])
    if state.side == 0:
        scores = {pair: min(replies.values()) for pair, replies in _replies().items()}
    else:
        replies = _replies().get(frozenset(state.builders[0]), {})
        scores = {pair: -score for pair, score in replies.items()}
    # The book is for two builders each, placed freely on an empty board.
    allowed = set(map(read_square, state.moves())) | placed
    pairs = [pair for pair in scores if placed < pair <= allowed]
    has_two = state.talent_of(state.side).builders == 2
    if not (pairs and has_two) or any(state.heights) or state.caps:
        return central_placement(state, rng)
    (pair,) = rng.choices(pairs, [math.exp(scores[pair] / _VARIETY) for pair in pairs])
    return NAMES[rng.choice(sorted(pair - placed))]


def central_placement(state: SpiresState, rng: random.Random) -> str:
    names = state.moves()
    return rng.choices(names, [_RING_WEIGHTS[ring(read_square(name))] for name in names])[0]
