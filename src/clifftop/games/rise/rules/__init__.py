"""The rules of Rise."""

from clifftop.core.options import Fitting, Options
from clifftop.core.ruleset import Ruleset
from clifftop.games.rise.rules.notation import parse
from clifftop.games.rise.rules.pieces import ACTIONS
from clifftop.games.rise.rules.state import RiseState

RULESETS = {1: Ruleset(1)}

__all__ = ["RULESETS", "RiseState", "fitting_options", "new", "parse"]

_LONG_TILES = frozenset([*((q, 0) for q in range(8)), (0, 1), (1, -1), (6, 1), (7, -1)])


def new(ruleset: Ruleset, options: Options, seed: int) -> RiseState:
    if options["start"] == "long":
        return RiseState(_LONG_TILES, (frozenset({(1, 0)}), frozenset({(6, 0)})), actions_left=1)
    return RiseState(frozenset({(0, 0)}))


def fitting_options(state: RiseState) -> Fitting:
    if not state.tiles >= _LONG_TILES:
        return {"start": ("single",)}
    actions_taken = ACTIONS * state.turn - state.actions_left
    return {"start": ("long", "single") if len(state.tiles) <= 1 + actions_taken else ("long",)}
