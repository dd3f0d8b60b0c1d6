"""What a game is worth to each seat."""

from clifftop.core.state import State


def rewards(state: State, loss: float = -1) -> list[float]:
    """By seat: 1 for the winner and `loss` for the others, or 0 for all while there is none."""
    winner = state.result.winner if state.result else None
    return [0 if winner is None else 1 if seat == winner else loss for seat in range(state.players)]
