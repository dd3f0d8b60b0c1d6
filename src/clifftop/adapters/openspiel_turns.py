"""OpenSpiel states of Spires without talents, in which an action is a whole turn, as in a batch."""

from typing import Any

import numpy as np
import pyspiel

from clifftop.core.errors import IllegalMove
from clifftop.core.messages import msg
from clifftop.games.spires.engine import batch, batch_text
from clifftop.games.spires.rules import SpiresState

MOST_TURNS = 4 + 4 * 25 + 1  # the builders, a piece a turn, and a winning move


class TurnState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies a state's attributes deeply, so they are few and small."""

    def __init__(self, game: Any, unlimited: bool) -> None:
        super().__init__(game)
        self._unlimited = unlimited
        self._row = np.zeros((1, batch.ROW), np.int64)
        self._mask = (np.arange(batch.ACTIONS) >= batch.PLACE)[None]
        self._over = False

    @property
    def position(self) -> SpiresState:
        """The same position as a Clifftop state, for a Clifftop bot to choose in."""
        # A blocked player's mask is empty; after a climb, the winner's is left as it was.
        climbed = self._over and bool(self._mask.any())
        return batch_text.state_of(self._row[0].tolist(), self._unlimited, climbed)

    def actions_of(self, move: str) -> list[int]:
        """The actions that make `move` in `position`: one, unless it places two builders."""
        state, actions = self.clone(), []
        for own in self.position.own_moves(move):
            before = state.position
            after = before.play(own)
            texts = {action: state.action_to_string(action) for action in state.legal_actions()}
            actions.append(next(a for a, text in texts.items() if before.play(text) == after))
            state.apply_action(actions[-1])
        return actions

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL if self._over else self._row[0, batch.SEAT])

    def is_terminal(self) -> bool:
        return self._over

    def returns(self) -> list[float]:
        first = (1.0 if self._row[0, batch.SEAT] else -1.0) if self._over else 0.0
        return [first, 0.0 - first]

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._mask[0].nonzero()[0].tolist())

    def _apply_action(self, action: int) -> None:
        if not self._is_legal(action):
            raise IllegalMove(msg("Action {action} is not legal here.", action=action))
        self._over = batch.play(
            self._row[0], self._mask[0], action, batch_text.BOXES[self._unlimited]
        )

    def _is_legal(self, action: int) -> bool:
        return not self._over and 0 <= action < batch.ACTIONS and bool(self._mask[0, action])

    def _action_to_string(self, player: int, action: int) -> str:
        legal = self._is_legal(action)
        return batch_text.move_of(self._row[0].tolist(), action) if legal else f"action {action}"

    def observed_by(self, player: int) -> Any:
        row = self._row[0]
        planes = row[[0, 1, 2, 3, 4, 5] if player == row[batch.SEAT] else [0, 1, 2, 3, 5, 4]]
        return (planes[:, None] >> np.arange(25) & 1).ravel()

    def __str__(self) -> str:
        return str(self.position)
