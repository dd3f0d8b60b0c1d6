"""Many base games of Spires, stepped together in compiled code, for reinforcement learning."""

import copy
import os
import random
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from itertools import pairwise
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.integers import plain
from clifftop.core.messages import msg, plural, sentences
from clifftop.core.state import GAME_OVER, State
from clifftop.core.text import quote
from clifftop.games import GAMES
from clifftop.games.spires.engine import batch, batch_text
from clifftop.games.spires.rules import SpiresState, parse

__all__ = ["SpiresBatch"]

Positions = State | str | Iterable[State | str]

_NO_TALENTS = msg(
    "A batch plays only the base game, because its arrays have no room for"
    " talents. The PettingZoo environment plays them."
)
# Fewer games are stepped in less time than it takes to wake a thread.
_GAMES_WORTH_A_THREAD = 4096


class SpiresBatch:
    """`step` overwrites `observations`, `masks` and `to_move` in place; copy what you keep.

    `positions` are where the games start, as for `reset`. `threads` changes only the speed.
    """

    ACTIONS = batch.ACTIONS

    def __init__(
        self,
        size: int,
        *,
        seed: int | None = None,
        supply: str | None = None,
        talents: str = "off",
        positions: Positions | None = None,
        threads: int = 1,
    ) -> None:
        size, threads, seed = plain(size), plain(threads), plain(seed)
        if type(size) is not int or size < 1:
            raise InvalidInput(msg("A batch’s size is a whole number, 1 or more."))
        if type(threads) is not int or threads < 1:
            raise InvalidInput(msg("A batch’s threads are a whole number, 1 or more."))
        options = GAMES["spires"].read_options({"supply": supply, "talents": talents})
        if options["talents"] not in ("off", "-,-"):
            raise InvalidInput(_NO_TALENTS)
        self._supply = None if supply is None else str(options["supply"])
        self._threads = max(1, min(threads, size // _GAMES_WORTH_A_THREAD))
        self._rng = random.Random(seed)
        self._games = np.zeros((size, batch.ROW), np.int64)
        self._planes = np.zeros((size, batch.PLANES * 25), np.uint8)
        self.masks: NDArray[np.bool_] = np.zeros((size, batch.ACTIONS), np.bool_)
        self._attach()
        self.reset(GAMES["spires"].new(options) if positions is None else positions)

    def __getstate__(self) -> dict[str, Any]:
        attached = ("observations", "to_move")
        return {name: value for name, value in vars(self).items() if name not in attached}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Arrays from a pickle may be read-only, and `step` writes to them.
        vars(self).update(copy.deepcopy(state))
        self._attach()

    def _attach(self) -> None:
        """Makes the views of other arrays, which a copy must do afresh."""
        self.observations: NDArray[np.uint8] = self._planes.reshape(-1, batch.PLANES, 5, 5)
        self.to_move: NDArray[np.int64] = self._games[:, batch.SEAT]

    def reset(self, positions: Positions | None = None) -> None:
        """Takes every game back to its start, which `positions` changes for good.

        They are one state or its text, or several, which are dealt round to the games in order.
        """
        if positions is not None:
            states = _read_positions(positions, len(self._games), self._supply)
            self._starts = np.resize(list(map(batch_text.game_of, states)), self._games.shape)
            self._unlimited = states[0].unlimited
        box = batch_text.BOXES[self._unlimited]
        batch.begin(self._games, self._starts, self.masks, self._planes, box)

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
        chosen, won = np.ascontiguousarray(given, np.int64), np.empty(len(given), np.bool_)
        if (wrong := batch.first_illegal(self.masks, chosen)) >= 0:
            raise _not_in_mask(int(chosen[wrong]), wrong)
        arrays = self._games, self._starts, self.masks, self._planes
        self._share(batch.advance, *arrays, chosen, won, batch_text.BOXES[self._unlimited])
        return won

    def random_actions(self) -> NDArray[np.int64]:
        actions = np.empty(len(self._games), np.int64)
        self._share(batch.draw_actions, self.masks, self._rng.getrandbits(62), actions)
        return actions

    def state(self, index: int) -> SpiresState:
        return batch_text.state_of(self._games[index].tolist(), self._unlimited)

    def move(self, index: int, action: int) -> str:
        """The text of a legal action in one game."""
        if not (0 <= action < batch.ACTIONS and self.masks[index, action]):
            raise _not_in_mask(int(action), int(index))
        return batch_text.move_of(self._games[index].tolist(), int(action))

    def _share(self, work: Callable[..., None], *arguments: object) -> None:
        """Gives each thread a range of the games to do `work` for."""
        size, threads = len(self._games), self._threads
        if threads == 1:
            work(0, size, *arguments)
            return
        own, *others = pairwise(size * share // threads for share in range(threads + 1))
        shares = [_pool(os.getpid()).submit(work, *games, *arguments) for games in others]
        try:
            work(*own, *arguments)
        finally:
            wait(shares)
        for share in shares:
            share.result()


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One for each process, as a fork keeps none of the threads."""
    return ThreadPoolExecutor(thread_name_prefix="SpiresBatch")


def _read_positions(positions: Positions, size: int, supply: str | None) -> list[SpiresState]:
    is_one = isinstance(positions, str | bytes) or not isinstance(positions, Iterable)
    given: list[object] = [positions] if is_one else list(cast(Iterable[object], positions))
    if not 1 <= len(given) <= size:
        raise InvalidInput(
            msg(
                "A batch takes at least one position, and no more than its size, which is {size}."
                " It was given {given}.",
                size=size,
                given=len(given),
            )
        )
    states = []
    for index, position in enumerate(given):
        try:
            states.append(state := _read_position(position))
            own_supply = "unlimited" if state.unlimited else "box"
            if own_supply != (supply := supply or own_supply):
                raise InvalidInput(
                    msg(
                        "It has supply={own}, and the batch has supply={supply}.",
                        own=own_supply,
                        supply=supply,
                    )
                )
        except InvalidInput as error:
            where = msg("Position {index} cannot start a game.", index=str(index))
            raise InvalidInput(sentences(where, error.words)) from None
    return states


def _read_position(position: object) -> SpiresState:
    state = parse(position) if isinstance(position, str) else position
    if not isinstance(state, SpiresState):
        raise InvalidInput(msg("{value} is not a Spires state or its text.", value=quote(position)))
    if any(state.talents) or state.offer or state.no_climb:
        raise InvalidInput(_NO_TALENTS)
    if state.result:
        raise InvalidInput(GAME_OVER)
    return state


def _not_in_mask(action: int, game: int) -> IllegalMove:
    return IllegalMove(
        msg(
            "Action {action} is not in the mask of game {game}.", action=str(action), game=str(game)
        )
    )
