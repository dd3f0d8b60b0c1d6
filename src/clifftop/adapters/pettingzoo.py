"""PettingZoo AEC environments. An action is one tap, so an agent may act several times running."""

import random
import warnings
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from clifftop.adapters.rewards import rewards
from clifftop.core.chance import SEED_BITS
from clifftop.core.encoding import Tapping, encoding_for
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.integers import plain
from clifftop.core.messages import msg, plural
from clifftop.core.state import State
from clifftop.core.text import quote
from clifftop.games import find

__all__ = ["env"]

_LARGEST = 1000


def env(
    game: str,
    /,
    *,
    render_mode: str | None = None,
    max_cycles: int | None = None,
    **options: object,
) -> Any:
    """An environment for `game`, with the options of `clifftop.new`.

    An episode is truncated after `max_cycles` times as many steps as there are agents.
    """
    return OrderEnforcingWrapper(_Environment(game, render_mode, max_cycles, options))


class _Environment(AECEnv):  # type: ignore[misc]
    _RENDER_MODES: ClassVar[list[str]] = ["ansi", "human"]

    def __init__(
        self, game: str, render_mode: str | None, max_cycles: int | None, options: dict[str, object]
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self._RENDER_MODES):
            raise InvalidInput(msg("render_mode is 'ansi', 'human' or None."))
        max_cycles = plain(max_cycles)
        if max_cycles is not None and (type(max_cycles) is not int or max_cycles < 1):
            raise InvalidInput(msg("max_cycles is a whole number, 1 or more, or None."))
        self._game, self.render_mode, self.max_cycles = find(game), render_mode, max_cycles
        self._rng = random.Random(str(options.pop("seed")) if "seed" in options else None)
        self._options = options
        self._encoding = encoding = encoding_for(self._game, options)
        self._tapping = Tapping(encoding, self._game.new(options))
        self.metadata = {
            "name": f"clifftop_{self._game.name}_v1",
            "render_modes": self._RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.position.players)]
        self.action_spaces = {
            agent: spaces.Discrete(encoding.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (encoding.observation_size,), np.int16),
                action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._steps_taken = 0

    @property
    def position(self) -> State:
        return self._tapping.position

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        """`options` may hold a "position" to start from, as text or as a state."""
        start = self._start_in(options or {})
        if seed is not None:
            self._rng.seed(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._steps_taken = 0
        start = start or self._game.new(self._options, self._rng.getrandbits(SEED_BITS))
        self._enter(Tapping(self._encoding, start))

    def observe(self, agent: str) -> dict[str, Any]:
        seat, tapping = self.possible_agents.index(agent), self._tapping
        mask = np.zeros(self._encoding.action_count, np.int8)
        mask[list(tapping.offered) if seat == self.position.to_move else []] = 1
        return {"observation": np.array(tapping.observation(seat), np.int16), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._tapping.offered:
            raise IllegalMove(msg("Action {action} is not in the action mask.", action=action))
        self._enter(self._tapping.after(int(action)))
        self._steps_taken += 1
        cycles = self._steps_taken // len(self.possible_agents)
        if self.max_cycles and cycles >= self.max_cycles and self.position.result is None:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.position.to_text())
        return self.position.to_text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing to release."""

    def _start_in(self, options: dict[str, object]) -> State | None:
        for name in options.keys() - {"position"}:
            if any(name == option.name for option in self._game.options):
                raise InvalidInput(msg("Option {name} is given to env, not to reset.", name=name))
            # PettingZoo's API test requires that an unknown option is let through.
            warnings.warn(f"reset takes 'position', and ignores {quote(name)}.", stacklevel=2)
        if options.get("position") is None:
            return None
        state = self._game.rules.parse(str(options["position"]))
        self._game.options_at(state, self._options)
        if state.players != len(self.possible_agents):
            raise InvalidInput(
                plural(
                    "The position has {count} player, and the environment has {agents}.",
                    "The position has {count} players, and the environment has {agents}.",
                    state.players,
                    agents=len(self.possible_agents),
                )
            )
        if not Tapping.of(self._encoding, state).offered:
            raise InvalidInput(msg("The game is over in that position."))
        return state

    def _enter(self, tapping: Tapping) -> None:
        self._tapping = tapping
        if (seat := self.position.to_move) is not None:
            self.agent_selection: str = self.possible_agents[seat]
        else:
            self.rewards = dict(zip(self.possible_agents, rewards(self.position), strict=True))
            self.terminations = dict.fromkeys(self.possible_agents, True)
            self._accumulate_rewards()
