"""Importing this registers Spires with OpenSpiel, as `clifftop_spires`.

The base game has the actions and observation planes of `batch.SpiresBatch`. With talents it has
those of the PettingZoo environment.
"""

import threading
from functools import lru_cache
from typing import Any, cast

import numpy as np
import pyspiel

from clifftop.adapters.openspiel_taps import MOST_TAPS, TappedState
from clifftop.adapters.taps import Tapping
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import msg
from clifftop.games import GAMES
from clifftop.games.spires.encoding import WIDE
from clifftop.games.spires.engine import batch, batch_text
from clifftop.games.spires.engine.layout import new_search
from clifftop.games.spires.rules import SpiresState

__all__: list[str] = []

_KIND = pyspiel.GameType
_TYPE = _KIND(
    short_name="clifftop_spires",
    long_name="Clifftop Spires",
    dynamics=_KIND.Dynamics.SEQUENTIAL,
    chance_mode=_KIND.ChanceMode.DETERMINISTIC,
    information=_KIND.Information.PERFECT_INFORMATION,
    utility=_KIND.Utility.ZERO_SUM,
    reward_model=_KIND.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    # A talent has a parameter for each side, as a comma ends a value in a game's name.
    parameter_specification={"supply": "box", "ember": "none", "tide": "none"},
)
_MOST_TURNS = 4 + 4 * 25 + 1  # the builders, a piece a turn, and a winning move
_SCRATCH = threading.local()


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        has_talents = any(_start(params or {}).talents)
        info = pyspiel.GameInfo(
            num_distinct_actions=WIDE.ACTIONS if has_talents else batch.ACTIONS,
            max_chance_outcomes=0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_TAPS if has_talents else _MOST_TURNS,
        )
        super().__init__(_TYPE, info, params or {})

    def new_initial_state(self, position: object = None) -> "_State | TappedState":
        # OpenSpiel rebuilds a state from its actions, which would lose any other start.
        if position is not None:
            raise InvalidInput(
                msg("clifftop_spires starts from the empty board, not from a position.")
            )
        start = _start(self.get_parameters())
        if any(start.talents):
            return TappedState(self, Tapping(start, is_wide=True))
        return _State(self, start.unlimited)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        has_talents = any(_start(self.get_parameters()).talents)
        shape = (WIDE.OBSERVATION_SIZE,) if has_talents else (batch.PLANES, 5, 5)
        return _Observer(shape, recalls=kind is not None and kind.perfect_recall)


def _start(params: dict[str, Any]) -> SpiresState:
    pair = ",".join(params.get(side, "none") for side in ("ember", "tide"))
    return _new_game(pair, params.get("supply", "box"))


@lru_cache(maxsize=16)  # OpenSpiel makes a new state for every copy of one
def _new_game(talents: str, supply: str) -> SpiresState:
    return cast(SpiresState, GAMES["spires"].new({"talents": talents, "supply": supply}))


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies a state's attributes deeply, so they are few and small."""

    def __init__(self, game: _Game, unlimited: bool) -> None:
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
        if not hasattr(_SCRATCH, "record"):
            _SCRATCH.record = new_search()
        actions, won = np.array([action], np.int64), np.zeros(1, np.bool_)
        if (
            self._over
            or batch.advance(
                _SCRATCH.record,
                self._row,
                actions,
                self._mask,
                won,
                batch_text.BOXES[self._unlimited],
                False,
            )
            >= 0
        ):
            raise IllegalMove(msg("Action {action} is not legal here.", action=action))
        self._over = bool(won[0])

    def _action_to_string(self, player: int, action: int) -> str:
        legal = not self._over and 0 <= action < batch.ACTIONS and self._mask[0, action]
        return batch_text.move_of(self._row[0].tolist(), action) if legal else f"action {action}"

    def observed_by(self, player: int) -> Any:
        row = self._row[0]
        planes = row[[0, 1, 2, 3, 4, 5] if player == row[batch.SEAT] else [0, 1, 2, 3, 5, 4]]
        return (planes[:, None] >> np.arange(25) & 1).ravel()

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    def __init__(self, shape: tuple[int, ...], recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = None if recalls else np.zeros(shape, np.float32).ravel()
        self.dict = {} if self.tensor is None else {"observation": self.tensor.reshape(shape)}

    def set_from(self, state: _State | TappedState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.observed_by(player)

    def string_from(self, state: _State | TappedState, player: int) -> str:
        return str(state.history_str() if self._recalls else state)


pyspiel.register_game(_TYPE, _Game)
