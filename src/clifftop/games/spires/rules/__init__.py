"""The rules of Spires."""

from dataclasses import replace

from clifftop.core.chance import Chance
from clifftop.core.options import Fitting, Options
from clifftop.core.text import tidy_position
from clifftop.games.spires.rules import parsing, santorini_positions
from clifftop.games.spires.rules.rulesets import RULESETS, Listed, SpiresRuleset, earliest_alike
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import Pair, may_meet, read_pair, write_pair

__all__ = ["RULESETS", "SpiresRuleset", "SpiresState", "fitting_options", "new", "parse"]


def new(ruleset: SpiresRuleset, options: Options, seed: int) -> SpiresState:
    unlimited, talents = options["supply"] == "unlimited", str(options["talents"])
    state = SpiresState(unlimited=unlimited, ruleset=earliest_alike(ruleset, unlimited))
    if talents == "draft":
        return replace(state, side=1, offer=_offer(ruleset, Chance(seed)))
    if talents == "dealt":
        state = replace(state, talents=_deal(ruleset, Chance(seed)))
    elif talents != "off":
        state = replace(state, talents=read_pair(talents))
    return replace(state, side=state.placing_order[0])


def parse(text: str) -> SpiresState:
    tidied = tidy_position(text)
    is_theirs = santorini_positions.is_position(tidied)
    return santorini_positions.read_position(tidied) if is_theirs else parsing.parse(tidied)


def _deal(ruleset: SpiresRuleset, chance: Chance) -> Pair:
    dealt = _one_of(ruleset.deals, chance)[0] if ruleset.deals else _shuffled(ruleset, chance)
    return dealt[0], dealt[1]


def _offer(ruleset: SpiresRuleset, chance: Chance) -> tuple[str, ...]:
    if not ruleset.drafts:
        return _shuffled(ruleset, chance)[:3]
    three, chance = _one_of(ruleset.drafts, chance)
    return chance.shuffle(three)[0]


def _one_of(listed: Listed, chance: Chance) -> tuple[tuple[str, ...], Chance]:
    """A talent is drawn first, so that one with few fair rivals still gets its share."""
    names = sorted({name for entry in listed for name in entry})
    drawn, chance = chance.below(len(names))
    entries = [entry for entry in listed if names[drawn] in entry]
    drawn, chance = chance.below(len(entries))
    return entries[drawn], chance


def _shuffled(ruleset: SpiresRuleset, chance: Chance) -> tuple[str, ...]:
    """The shuffled pool, without any talent that may not meet an earlier one."""
    shuffled, _ = chance.shuffle(ruleset.pool)
    dealt: list[str] = []
    for name in shuffled:
        if all(may_meet(name, other) for other in dealt):
            dealt.append(name)
    return tuple(dealt)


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
