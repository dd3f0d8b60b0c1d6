"""The rules of Rise."""

from clifftop.core.options import Fitting, Options
from clifftop.games.rise.rules.notation import read_position
from clifftop.games.rise.rules.ruleset import ACTIONS, CLASSIC, RULESETS, RiseRuleset
from clifftop.games.rise.rules.state import RiseState

__all__ = ["RULESETS", "RiseRuleset", "RiseState", "fitting_options", "new", "parse"]


def new(ruleset: RiseRuleset, options: Options, seed: int) -> RiseState:
    [start] = (start for start in ruleset.starts if start.name == options["start"])
    varied = ruleset.varied(str(options.get("variant", CLASSIC)))
    return RiseState(varied, start.tiles, start.workers, actions_left=start.actions)


def parse(text: str) -> RiseState:
    return read_position(text, RiseState)


def fitting_options(state: RiseState) -> Fitting:
    """The largest start that lies on the board, then any other that it could have grown from."""
    starts = state.ruleset.starts
    on_board = [start for start in starts if start.tiles <= state.tiles] or [starts[0]]
    largest, *others = sorted(on_board, key=lambda start: -len(start.tiles))
    actions_taken = ACTIONS * state.turn - state.actions_left
    grown = (start.name for start in others if len(state.tiles - start.tiles) <= actions_taken)
    return {
        "rules": (state.ruleset.number,),
        "start": (largest.name, *grown),
        "variant": (state.ruleset.variant,),
    }
