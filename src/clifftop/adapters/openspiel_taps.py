"""OpenSpiel states in which an action is one tap, for moves that are too many to number."""

import json
import random
from collections.abc import Callable
from typing import Any, cast

import pyspiel

from clifftop.adapters.nodes import Node, Played
from clifftop.adapters.rewards import rewards
from clifftop.core.parts import SecretDealing
from clifftop.core.state import State
from clifftop.core.steps import Step

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def loss(players: int) -> float:
    """The losers share the winner's 1, so that the sum is zero."""
    return -1 / (players - 1)


def _name(tap: Step) -> str:
    """Some taps, such as choosing a worker, add nothing to a move's text."""
    return tap.text.strip() or " ".join(filter(None, (tap.kind, tap.target)))


class TappedState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any, root: Node) -> None:
        super().__init__(game)
        self._node = root

    @property
    def position(self) -> State:
        """The position as this move began, for a Clifftop bot to choose in."""
        return self._node.tapping.position

    def actions_of(self, move: str) -> list[int]:
        """The actions that make `move` in `position`, from the start of the move."""
        return self._node.tapping.encoding.actions(self.position, move)

    def current_player(self) -> int:
        if self._node.odds:
            return _CHANCE
        return _TERMINAL if self._node.is_over else cast(int, self.position.to_move)

    def is_terminal(self) -> bool:
        return self._node.is_over

    def returns(self) -> list[float]:
        return list(map(float, rewards(self.position, loss(self.position.players))))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self._node.odds.items())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._node.tapping.offered)

    def _apply_action(self, action: int) -> None:
        self._node = self._node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE and action in range(len(self._node.outcomes)):
            return self._node.outcomes[action]
        if player == _CHANCE or (step := self._node.tapping.offered.get(action)) is None:
            return f"action {action}"
        if step.kind == "skip":
            return "end" if step.then is None else "next"
        return _name(step)

    def observed_by(self, player: int) -> list[int]:
        return self._node.tapping.observation(player)

    def __str__(self) -> str:
        node = self._node
        return " ".join(filter(None, (str(self.position), self._taps(), *node.picked)))

    def _taps(self) -> str:
        tapping = self._node.tapping
        return tapping.text or " ".join(_name(tap) for tap in tapping.taps if tap.kind != "skip")


class SecretState(TappedState):
    """A state of a game in which the seats know different things."""

    def known_to(self, seat: int | None, recalls: bool) -> str:
        """All that `seat` has seen if it `recalls`, or else what it sees now."""
        node = self._node
        if recalls:
            lines = list(map(str, node.seen_by(seat)))
        else:
            view = json.dumps(self.position.view(seat), separators=(",", ":"))
            lines = [view, *(str(fact.seen_by(seat)) for fact in node.news)]
        taps = self._taps() if seat == self.current_player() else ""
        return "\n".join(filter(None, ("public" if seat is None else f"seat {seat}", *lines, taps)))

    def resample_from_infostate(self, seat: int, sampler: Callable[[], float]) -> "SecretState":
        """A state that `seat` cannot tell from this one, with a whole history of its own."""
        self.position._check_seat(seat)
        node, history = self._node, self.full_history()
        # A rival's unfinished move is unseen, and may be one that it could not make any more.
        if not node.odds and seat != self.position.to_move:
            del history[len(history) - len(node.tapping.taps) :]
        seen = [fact for fact in node.seen_by(seat) if not isinstance(fact, Played)]
        picks = cast(SecretDealing, node.game.dealing).redeal(seen, random.Random(sampler()))
        outcomes = map(node.outcomes.index, picks)
        state: SecretState = self.get_game().new_initial_state()
        for past in history:
            state.apply_action(next(outcomes) if past.player == _CHANCE else past.action)
        return state
