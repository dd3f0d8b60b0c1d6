"""Many base games of Spires, stepped together in compiled code, for reinforcement learning."""

import copy
import random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import msg, plural
from clifftop.games import GAMES
from clifftop.games.spires.engine import batch, batch_text
from clifftop.games.spires.engine.layout import new_search
from clifftop.games.spires.rules import SpiresState

__all__ = ["SpiresBatch"]


class SpiresBatch:
    """`step` overwrites `observations`, `masks` and `to_move` in place; copy what you keep."""

    ACTIONS = batch.ACTIONS

    def __init__(
        self, size: int, *, seed: int | None = None, supply: str = "box", talents: str = "off"
    ) -> None:
        if type(size) is not int or size < 1:
            raise InvalidInput(msg("A batch’s size is a whole number, 1 or more."))
        options = GAMES["spires"].read_options({"supply": supply, "talents": talents})
        if options["talents"] not in ("off", "-,-"):
            raise InvalidInput(
                msg(
                    "A batch plays only the base game, because its arrays have no room for"
                    " talents. The PettingZoo environment plays them."
                )
            )
        self._unlimited = options["supply"] == "unlimited"
        self._rng = random.Random(seed)
        self._games = np.zeros((size, batch.ROW), np.int64)
        self._planes = np.zeros((size, batch.PLANES, 25), np.uint8)
        self.masks: NDArray[np.bool_] = np.zeros((size, batch.ACTIONS), np.bool_)
        self._attach()
        self.reset()

    def __getstate__(self) -> dict[str, Any]:
        attached = ("observations", "to_move", "_record")
        return {name: value for name, value in vars(self).items() if name not in attached}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Arrays from a pickle may be read-only, and `step` writes to them.
        vars(self).update(copy.deepcopy(state))
        self._attach()

    def _attach(self) -> None:
        """Makes what points into memory, which a copy must do afresh."""
        self._record = new_search()
        self.observations: NDArray[np.uint8] = self._planes.reshape(-1, batch.PLANES, 5, 5)
        self.to_move: NDArray[np.int64] = self._games[:, batch.SEAT]

    def reset(self) -> None:
        self._games[:], self._planes[:] = 0, 0
        self.masks[:] = np.arange(batch.ACTIONS) >= batch.PLACE

    def step(self, actions: ArrayLike) -> NDArray[np.bool_]:
        """Plays one action in each game. Returns where its player won; those games start again."""
        given = np.asarray(actions)
        if given.shape != (len(self._games),) or given.dtype.kind not in "iu":
            raise InvalidInput(
                plural(
                    "A step takes {count} whole number, one for each game.",
                    "A step takes {count} whole numbers, one for each game.",
                    len(self._games),
                )
            )
        chosen, won = np.ascontiguousarray(given, np.int64), np.zeros(len(given), np.bool_)
        wrong = batch.advance(
            self._record,
            self._games,
            chosen,
            self.masks,
            won,
            batch_text.BOXES[self._unlimited],
            True,
        )
        if wrong >= 0:
            raise _not_in_mask(int(chosen[wrong]), wrong)
        batch.observe(self._games, self._planes)
        return won

    def random_actions(self) -> NDArray[np.int64]:
        actions = np.zeros(len(self._games), np.int64)
        batch.draw_actions(self.masks, self._rng.getrandbits(62), actions)
        return actions

    def state(self, index: int) -> SpiresState:
        return batch_text.state_of(self._games[index].tolist(), self._unlimited)

    def move(self, index: int, action: int) -> str:
        """The text of a legal action in one game."""
        if not (0 <= action < batch.ACTIONS and self.masks[index, action]):
            raise _not_in_mask(int(action), int(index))
        return batch_text.move_of(self._games[index].tolist(), int(action))


def _not_in_mask(action: int, game: int) -> IllegalMove:
    return IllegalMove(
        msg(
            "Action {action} is not in the mask of game {game}.", action=str(action), game=str(game)
        )
    )
