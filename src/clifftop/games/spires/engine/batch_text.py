"""A batch's games and actions in the rules' terms."""

from collections.abc import Sequence

from clifftop.core.state import Result
from clifftop.games.spires.engine.batch import DIRECTIONS, PLACE, PLANES, SEAT
from clifftop.games.spires.engine.bridge import box_of, position_of, squares_of
from clifftop.games.spires.rules.squares import NAMES, SQUARES
from clifftop.games.spires.rules.state import SpiresState

# The box that `batch.advance` takes, by whether the supply is unlimited.
BOXES = {unlimited: box_of(SpiresState(unlimited=unlimited)) for unlimited in (False, True)}


def game_of(state: SpiresState) -> tuple[int, ...]:
    return (*position_of(state)[:PLANES], state.side)


def state_of(game: Sequence[int], unlimited: bool, climbed: bool = False) -> SpiresState:
    """`climbed` says that the last action won by its move."""
    side, own, rivals = game[SEAT], squares_of(game[4]), squares_of(game[5])
    return SpiresState(
        heights=tuple(sum(level >> square & 1 for level in game[:3]) for square in SQUARES),
        caps=frozenset(squares_of(game[3])),
        builders=(rivals, own) if side else (own, rivals),
        side=side,
        unlimited=unlimited,
        verdict=Result(1 - side, "climbed") if climbed else None,
    )


def move_of(game: Sequence[int], action: int) -> str:
    """`action` is legal."""
    if action >= PLACE:
        return NAMES[action - PLACE]
    source = squares_of(game[4])[action >> 6]
    target = source + DIRECTIONS[action >> 3 & 7]
    wins = game[2] >> target & 1 and not game[2] >> source & 1
    return f"{NAMES[source]}-{NAMES[target]}" + (
        "" if wins else f"+{NAMES[target + DIRECTIONS[action & 7]]}"
    )
