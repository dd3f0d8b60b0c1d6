"""Where to place builders: from the opening book `openings.json`, or near the middle.

The book gives, for each of Ember's placements up to symmetry, Tide's best replies with Ember's
expected result after each.
"""

import functools
import json
import math
import random
from collections.abc import Iterator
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
    if not (scores := _scores(state)):
        return central_placement(state, rng)
    (pair,) = rng.choices(list(scores), [math.exp(score / _VARIETY) for score in scores.values()])
    return NAMES[rng.choice(sorted(pair - set(state.builders[state.side])))]


def plans(state: SpiresState) -> Iterator[list[str]]:
    """The mover's placements that the book has, best first, each with any best reply to come."""
    scores = _scores(state)
    for pair in sorted(scores, key=lambda pair: -scores[pair]):
        squares = sorted(pair - set(state.builders[state.side]))
        if state.side == 0 and not state.builders[1]:
            squares += sorted(min(_replies()[pair].items(), key=lambda reply: reply[1])[0])
        yield [NAMES[square] for square in squares]


def _scores(state: SpiresState) -> dict[Pair, float]:
    """The mover's expected result with each pair of the book that it can still make."""
    placed = frozenset(state.builders[state.side])
    if state.side == 0:
        scores = {pair: min(replies.values()) for pair, replies in _replies().items()}
    else:
        replies = _replies().get(frozenset(state.builders[0]), {})
        scores = {pair: -score for pair, score in replies.items()}
    # The book is for two builders each, placed freely on an empty board.
    allowed = set(map(read_square, state.moves())) | placed
    if state.talent_of(state.side).builders != 2 or any(state.heights) or state.caps:
        return {}
    return {pair: score for pair, score in scores.items() if placed < pair <= allowed}


def central_placement(state: SpiresState, rng: random.Random) -> str:
    names = state.moves()
    return rng.choices(names, [_RING_WEIGHTS[ring(read_square(name))] for name in names])[0]
