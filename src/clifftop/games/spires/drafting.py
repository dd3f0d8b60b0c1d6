"""Picks a talent by the measured results of talent against talent."""

from clifftop.games.spires.odds import first_player_chance
from clifftop.games.spires.rules.state import SpiresState


def best_pick(state: SpiresState) -> str:
    """The pick that does best against the rival's talent, or against their best answer."""
    children = state.children()
    return max(children, key=lambda move: _prospects(children[move], state.side))


def _prospects(state: SpiresState, seat: int) -> float:
    if state.phase == "draft":
        return min(_prospects(child, seat) for child in state.children().values())
    chance = first_player_chance(*state.talents)
    return 1 - chance if seat else chance
