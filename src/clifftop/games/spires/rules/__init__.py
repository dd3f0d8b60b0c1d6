"""The rules of Spires."""

from dataclasses import replace

from clifftop.core.chance import Chance
from clifftop.core.options import Fitting, Options
from clifftop.games.spires.rules.parsing import parse
from clifftop.games.spires.rules.rulesets import RULESETS, SpiresRuleset, earliest_alike
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import may_meet, read_pair, write_pair

__all__ = ["RULESETS", "SpiresRuleset", "SpiresState", "fitting_options", "new", "parse"]


def new(ruleset: SpiresRuleset, options: Options, seed: int) -> SpiresState:
    unlimited, talents = options["supply"] == "unlimited", str(options["talents"])
    state = SpiresState(unlimited=unlimited, ruleset=earliest_alike(ruleset, unlimited))
    if talents == "draft":
        return replace(state, side=1, offer=tuple(_deal(ruleset, seed)[:3]))
    if talents == "dealt":
        ember, tide, *_ = _deal(ruleset, seed)
        state = replace(state, talents=(ember, tide))
    elif talents != "off":
        state = replace(state, talents=read_pair(talents))
    return replace(state, side=state.placing_order[0])


def _deal(ruleset: SpiresRuleset, seed: int) -> list[str]:
    """The shuffled pool, without any talent that may not meet an earlier one."""
    shuffled, _ = Chance(seed).shuffle(ruleset.pool)
    dealt: list[str] = []
    for name in shuffled:
        if all(may_meet(name, other) for other in dealt):
            dealt.append(name)
    return dealt


def fitting_options(state: SpiresState) -> Fitting:
    ember, tide = state.talents
    talents: tuple[str, ...] = (write_pair(state.talents),)
    if state.offer:
        talents = ("draft",)
    elif not ember and not tide:
        talents = ("off", *talents)
    elif ember and tide and ember != tide:
        talents = (*talents, "dealt", "draft")
    numbers = tuple(
        number
        for number, ruleset in RULESETS.items()
        if earliest_alike(ruleset, state.unlimited) == state.ruleset
    )
    supply = "unlimited" if state.unlimited else "box"
    return {"rules": numbers, "talents": talents, "supply": (supply,)}
