"""The rules of Spires."""

from clifftop.core.chance import Chance
from clifftop.core.options import Fitting, Options
from clifftop.core.ruleset import Ruleset
from clifftop.games.spires.rules.notation import parse
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import pool, read_pair, write_pair

RULESETS = {1: Ruleset(1)}

__all__ = ["RULESETS", "SpiresState", "fitting_options", "new", "parse"]


def new(ruleset: Ruleset, options: Options, seed: int) -> SpiresState:
    unlimited = options["supply"] == "unlimited"
    talents = str(options["talents"])
    if talents == "off":
        return SpiresState(unlimited=unlimited)
    if talents not in ("dealt", "draft"):
        return SpiresState(talents=read_pair(talents), unlimited=unlimited)
    shuffled, _ = Chance(seed).shuffle(pool(ruleset.number))
    if talents == "dealt":
        return SpiresState(talents=(shuffled[0], shuffled[1]), unlimited=unlimited)
    return SpiresState(side=1, offer=shuffled[:3], unlimited=unlimited)


def fitting_options(state: SpiresState) -> Fitting:
    ember, tide = state.talents
    talents: tuple[str, ...] = (write_pair(state.talents),)
    if state.offer:
        talents = ("draft",)
    elif not ember and not tide:
        talents = ("off", *talents)
    elif ember and tide and ember != tide:
        talents = (*talents, "dealt", "draft")
    return {"talents": talents, "supply": ("unlimited" if state.unlimited else "box",)}
