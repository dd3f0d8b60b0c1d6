"""Importing this registers `clifftop_spires`, `clifftop_rise` and `clifftop_empire` with OpenSpiel.

Spires without talents has the actions and observation planes of `batch.SpiresBatch`. Every other
game has those of `clifftop.encoding`.
"""

from functools import lru_cache
from typing import Any, ClassVar, cast

import numpy as np
import pyspiel

from clifftop.adapters.nodes import Node
from clifftop.adapters.openspiel_taps import SecretState, TappedState, loss
from clifftop.adapters.openspiel_turns import MOST_TURNS, TurnState
from clifftop.core.encoding import Encoding, encoding_for
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg
from clifftop.games import GAMES
from clifftop.games.spires.engine import batch

__all__: list[str] = []

Parameters = dict[str, Any]

_KIND = pyspiel.GameType
# A parameter needs a value even where its option follows from the others.
_LEFT_OUT = "default"


class _Game(pyspiel.Game):  # type: ignore[misc]
    """A copy of a game loses its attributes, so it keeps none but those of its class."""

    GAME: ClassVar[Game]

    def __init__(self, params: Parameters | None = None) -> None:
        params = self._checked(self._defaults() | (params or {}))
        root = self._root(tuple(params.items()))
        super().__init__(self._type(has_chance=bool(root.outcomes)), self._info(root), params)

    def new_initial_state(self, position: object = None) -> Any:
        # OpenSpiel rebuilds a state from its actions, which would lose any other start.
        if position is not None:
            raise InvalidInput(
                msg(
                    "{game} starts from the beginning, not from a position.",
                    game=self.get_type().short_name,
                )
            )
        return self._state(self._own_root())

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        # When it has no kind to give, OpenSpiel passes the parameters first.
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind = pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(self._shape(self._own_root()), kind, self.GAME.has_secrets)

    @classmethod
    def register(cls) -> None:
        root = cls._root(tuple(cls._defaults().items()))
        pyspiel.register_game(cls._type(has_chance=bool(root.outcomes)), cls)

    @classmethod
    def _type(cls, has_chance: bool) -> Any:
        game, chance, information = cls.GAME, _KIND.ChanceMode, _KIND.Information
        return _KIND(
            short_name=f"clifftop_{game.name}",
            long_name=f"Clifftop {game.title}",
            dynamics=_KIND.Dynamics.SEQUENTIAL,
            chance_mode=chance.EXPLICIT_STOCHASTIC if has_chance else chance.DETERMINISTIC,
            information=information.IMPERFECT_INFORMATION
            if game.has_secrets
            else information.PERFECT_INFORMATION,
            utility=_KIND.Utility.ZERO_SUM,
            reward_model=_KIND.RewardModel.TERMINAL,
            max_num_players=game.most_players,
            min_num_players=game.fewest_players,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification=cls._defaults(),
        )

    @classmethod
    def _defaults(cls) -> Parameters:
        return {
            option.name: _LEFT_OUT
            if option.default is None or option.default_from
            else option.default
            for option in cls.GAME.options
        }

    def _own_root(self) -> Node:
        return self._root(tuple(self.get_parameters().items()))

    @classmethod
    @lru_cache(maxsize=32)  # OpenSpiel makes a new state for every copy of one
    def _root(cls, params: tuple[tuple[str, Any], ...]) -> Node:
        given = {name: value for name, value in params if value != _LEFT_OUT}
        return cls._root_for(given)

    @classmethod
    def _root_for(cls, params: Parameters) -> Node:
        return Node.root(cls.GAME, cls.GAME.read_options(params), encoding_for(cls.GAME, params))

    def _checked(self, params: Parameters) -> Parameters:
        return params

    def _info(self, root: Node) -> Any:
        return _game_info(root, root.tapping.encoding.action_count, root.taps_left)

    def _shape(self, root: Node) -> tuple[int, ...]:
        return (root.tapping.encoding.observation_size,)

    def _state(self, root: Node) -> Any:
        return (SecretState if self.GAME.has_secrets else TappedState)(self, root)


class _Rise(_Game):
    GAME = GAMES["rise"]


class _Empire(_Game):
    GAME = GAMES["empire"]


class _Spires(_Game):
    """A named talent has a parameter for each side, as a comma ends a value in a game's name."""

    GAME = GAMES["spires"]

    @classmethod
    def _defaults(cls) -> Parameters:
        return super()._defaults() | {"ember": "none", "tide": "none"}

    def _checked(self, params: Parameters) -> Parameters:
        talents = str(self.GAME.read_options({"talents": params["talents"]})["talents"])
        if talents != "off" and (params["ember"], params["tide"]) != ("none", "none"):
            raise InvalidInput(msg("Give either the parameter talents, or ember and tide."))
        if "," not in talents:
            return params | {"talents": talents}
        ember, tide = ("none" if name == "-" else name for name in talents.split(","))
        return params | {"talents": "off", "ember": ember, "tide": tide}

    @classmethod
    def _root_for(cls, params: Parameters) -> Node:
        pair = ",".join(params.pop(side, "none") for side in ("ember", "tide"))
        named = {"talents": pair} if params["talents"] == "off" else {}
        return Node.root(
            cls.GAME, cls.GAME.read_options(params | named), Encoding(cls.GAME, _is_wide=True)
        )

    def _info(self, root: Node) -> Any:
        return (
            _game_info(root, batch.ACTIONS, MOST_TURNS) if _is_base(root) else super()._info(root)
        )

    def _shape(self, root: Node) -> tuple[int, ...]:
        return (batch.PLANES, 5, 5) if _is_base(root) else super()._shape(root)

    def _state(self, root: Node) -> Any:
        is_unlimited = root.options["supply"] == "unlimited"
        return TurnState(self, is_unlimited) if _is_base(root) else super()._state(root)


def _is_base(root: Node) -> bool:
    return root.options["talents"] == "-,-"


def _game_info(root: Node, actions: int, length: int) -> Any:
    players = root.tapping.position.players
    return pyspiel.GameInfo(
        num_distinct_actions=actions,
        max_chance_outcomes=len(root.outcomes),
        num_players=players,
        min_utility=loss(players),
        max_utility=1.0,
        utility_sum=0.0,
        max_game_length=length,
    )


class _Observer:
    """Only a player's own view of the present has a tensor. The others are strings."""

    def __init__(self, shape: tuple[int, ...], kind: Any, has_secrets: bool) -> None:
        whose = pyspiel.PrivateInfoType
        if has_secrets and (kind.private_info == whose.ALL_PLAYERS or not kind.public_info):
            raise InvalidInput(
                msg("An observer sees what is public, with one player’s secrets or with none.")
            )
        self._recalls = kind.perfect_recall
        self._is_public = has_secrets and kind.private_info == whose.NONE
        has_tensor = not (self._recalls or self._is_public)
        self.tensor = np.zeros(shape, np.float32).ravel() if has_tensor else None
        self.dict = {} if self.tensor is None else {"observation": self.tensor.reshape(shape)}

    def set_from(self, state: TurnState | TappedState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.observed_by(player)

    def string_from(self, state: TurnState | TappedState, player: int) -> str:
        if isinstance(state, SecretState):
            return state.known_to(None if self._is_public else player, self._recalls)
        return cast(str, state.history_str()) if self._recalls else str(state)


for _game in (_Spires, _Rise, _Empire):
    _game.register()
