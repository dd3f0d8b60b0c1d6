"""How often the first player wins each pairing of talents, as Hard measured it against itself."""

import functools

from clifftop.games.spires import GAME
from clifftop.games.spires.rules.talents import Pair

FAIR = (0.35, 0.65)  # the least and the most that the first player wins of a fair pairing


def first_player_chance(ember: str | None, tide: str | None) -> float:
    """Ember's expected score. A pairing that has not been measured counts as even."""
    return _chances().get((ember, tide), 0.5)


@functools.cache
def _chances() -> dict[Pair, float]:
    measured = GAME.measured["talents"]
    return {
        (ember, tide): percent / 100
        for ember, row in zip(measured["names"], measured["first_player"], strict=True)
        for tide, percent in zip(measured["names"], row, strict=True)
        if percent is not None
    }
