"""PettingZoo AEC environments. An action is one tap, so an agent may act several times running."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from clifftop.core.chance import SEED_BITS
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.state import State
from clifftop.core.steps import Choice, Step
from clifftop.games import find

__all__ = ["env"]

_LARGEST = 1000


def env(game: str, /, *, render_mode: str | None = None, **options: object) -> Any:
    """An environment for `game`, with the options of `clifftop.new`."""
    return OrderEnforcingWrapper(_Environment(game, render_mode, options))


class _Environment(AECEnv):  # type: ignore[misc]
    _RENDER_MODES: ClassVar[list[str]] = ["ansi", "human"]

    def __init__(self, game: str, render_mode: str | None, options: dict[str, object]) -> None:
        super().__init__()
        if render_mode not in (None, *self._RENDER_MODES):
            raise InvalidInput("render_mode is 'ansi', 'human' or None.")
        self._game, self.render_mode = find(game), render_mode
        self._rng = random.Random(str(options.pop("seed")) if "seed" in options else None)
        self._options, encoding = options, self._game.encoding
        self.position: State = self._game.new(options)
        self.metadata = {
            "name": f"clifftop_{self._game.name}_v1",
            "render_modes": self._RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.position.players)]
        self.action_spaces = {
            agent: spaces.Discrete(encoding.ACTIONS) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (encoding.OBSERVATION_SIZE,), np.int16),
                action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._taps: list[Step] = []
        self._offered: dict[int, Step] = {}

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._enter(self._game.new(self._options, self._rng.getrandbits(SEED_BITS)))

    def observe(self, agent: str) -> dict[str, Any]:
        seat, encoding = self.possible_agents.index(agent), self._game.encoding
        moves = seat == self.position.to_move
        mask = np.zeros(encoding.ACTIONS, np.int8)
        mask[list(self._offered) if moves else []] = 1
        numbers = encoding.observation(self.position, seat, self._taps if moves else [])
        return {"observation": np.array(numbers, np.int16), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._offered:
            raise IllegalMove(f"Action {action} is not in the action mask.")
        step = self._offered[int(action)]
        self._taps.append(step)
        # A confirming tap is for people.
        if step.then is not None and step.then.steps[0].kind != "confirm":
            self._offer(step.then)
        else:
            self._enter(self.position.play("".join(tap.text for tap in self._taps)))
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.position.to_text())
        return self.position.to_text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing to release."""

    def _enter(self, state: State) -> None:
        self.position, self._taps, self._offered = state, [], {}
        if (steps := self._game.presenter.steps(state, state.to_move)) is not None:
            self.agent_selection: str = self.possible_agents[state.to_move or 0]
            self._offer(steps)
        elif state.result is not None:
            winner = state.result.winner
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 0 if winner is None else 1 if seat == winner else -1
                self.terminations[agent] = True
            self._accumulate_rewards()

    def _offer(self, choice: Choice) -> None:
        tapped = {tap.target for tap in self._taps} if choice.distinct else set()
        steps = [step for step in choice.steps if step.target not in tapped]
        self._offered = dict(
            zip(self._game.encoding.actions(self.position, steps), steps, strict=True)
        )
