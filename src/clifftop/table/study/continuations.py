"""The rest of a move whose steps are too many to send at once."""

from clifftop.core import models
from clifftop.core.errors import IllegalMove
from clifftop.core.game import Game
from clifftop.core.state import GAME_OVER
from clifftop.core.steps import choice_after, steps_as_json
from clifftop.table.study.models import Begun


def continuation(game: Game, begun: Begun) -> list[models.Choice]:
    state = game.rules.parse(begun["position"])
    if (first := game.presenter.steps(state, state.to_move)) is None:
        raise IllegalMove(GAME_OVER)
    return steps_as_json(choice_after(first, begun["taps"]))
