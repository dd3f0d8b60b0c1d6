"""OpenSpiel states in which an action is one tap, for turns that are too many to number."""

from typing import Any

import pyspiel

from clifftop.adapters.taps import Tapping
from clifftop.core.errors import IllegalMove
from clifftop.core.messages import msg
from clifftop.core.state import State
from clifftop.core.steps import path_of

# OpenSpiel needs a game to end, and some builders can walk round in circles within one turn.
MOST_TAPS = 5000


class TappedState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any, start: Tapping) -> None:
        super().__init__(game)
        self._tapping, self._taps_left = start, MOST_TAPS

    @property
    def position(self) -> State:
        """The position as this turn began, for a Clifftop bot to choose in."""
        return self._tapping.position

    def actions_of(self, move: str) -> list[int]:
        """The actions that make `move` in `position`, from the start of the turn."""
        position, start = self.position, Tapping(self.position, self._tapping.is_wide)
        listed = position.move_to(position.play(move))
        steps = start.choice and listed and path_of(start.choice, listed)
        assert steps, "Every legal move has its taps."
        return start.encoding.actions(position, steps)

    def current_player(self) -> int:
        seat = self.position.to_move
        return int(pyspiel.PlayerId.TERMINAL) if seat is None or not self._taps_left else seat

    def is_terminal(self) -> bool:
        return self.current_player() < 0

    def returns(self) -> list[float]:
        return list(map(float, self._tapping.rewards()))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._tapping.offered)

    def _apply_action(self, action: int) -> None:
        if self.is_terminal() or action not in self._tapping.offered:
            raise IllegalMove(msg("Action {action} is not legal here.", action=action))
        self._tapping, self._taps_left = self._tapping.after(action), self._taps_left - 1

    def _action_to_string(self, player: int, action: int) -> str:
        if (step := self._tapping.offered.get(action)) is None:
            return f"action {action}"
        return step.text or ("end" if step.then is None else "next")

    def observed_by(self, player: int) -> list[int]:
        return self._tapping.observation(player)

    def __str__(self) -> str:
        return f"{self.position} {''.join(tap.text for tap in self._tapping.taps)}".rstrip()
