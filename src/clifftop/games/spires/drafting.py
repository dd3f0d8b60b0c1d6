"""Picks a talent by the measured results of talent against talent."""

import functools

from clifftop.games.spires import GAME
from clifftop.games.spires.rules.state import SpiresState


@functools.cache
def win_rates() -> dict[tuple[str, str], float]:
    """How often the first talent of each pair beats the second."""
    measured = GAME.measured["talents"]
    return {
        (ours, theirs): rate
        for ours, row in zip(measured["names"], measured["wins"], strict=True)
        for theirs, rate in zip(measured["names"], row, strict=True)
    }


def best_pick(state: SpiresState) -> str:
    """The pick that does best against the rival's talent, or against their best answer."""
    children = state.children()
    return max(children, key=lambda move: _prospects(children[move], state.side))


def _prospects(state: SpiresState, seat: int) -> float:
    if state.phase == "draft":
        return min(_prospects(child, seat) for child in state.children().values())
    # A talent that has not been measured yet counts as even.
    return win_rates().get((str(state.talents[seat]), str(state.talents[1 - seat])), 0.5)
