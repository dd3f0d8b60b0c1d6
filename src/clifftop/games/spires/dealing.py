"""Dealt and drafted talents as chance nodes: one for each talent, as likely as `new` makes it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from clifftop.core.options import Options
from clifftop.core.parts import Dealer
from clifftop.games.spires.rules import RULESETS, SpiresRuleset, SpiresState, new
from clifftop.games.spires.rules.talents import TALENTS, may_meet

# The talents that chance gives, by the option `talents`.
_COUNTS = {"dealt": 2, "draft": 3}


def outcomes(ruleset: SpiresRuleset, options: Options) -> Sequence[str]:
    return tuple(TALENTS)[: len(ruleset.pool)] if options["talents"] in _COUNTS else ()


def undealt(ruleset: SpiresRuleset, options: Options) -> SpiresState:
    talents = "off" if options["talents"] in _COUNTS else options["talents"]
    return new(ruleset, options | {"talents": talents}, seed=0)


def deal(undealt: SpiresState, options: Options, dealer: Dealer) -> SpiresState:
    # A state's own ruleset may be an earlier one, with a smaller pool.
    ruleset, way = RULESETS[int(str(options["rules"]))], str(options["talents"])
    dealt: tuple[str, ...] = ()
    for _ in range(_COUNTS.get(way, 0)):
        dealt += (dealer.pick(_weights(ruleset, way, dealt)),)
    if way == "draft":
        return replace(undealt, side=1, offer=dealt)
    return new(ruleset, options | {"talents": ",".join(dealt)}, seed=0) if dealt else undealt


def play(state: SpiresState, move: str, dealer: Dealer) -> SpiresState:
    return state.play(move)


def _weights(ruleset: SpiresRuleset, way: str, dealt: tuple[str, ...]) -> Mapping[str, float]:
    """Of the talent that follows those `dealt`."""
    listed = ruleset.drafts if way == "draft" else ruleset.deals
    if not listed:
        rest = (name for name in ruleset.pool if name not in dealt)
        return {name: 1 for name in rest if all(may_meet(name, other) for other in dealt)}
    # A talent is drawn first, and then one of the entries that have it.
    entries = Counter(name for entry in listed for name in entry)
    weights = defaultdict[str, float](float)
    for entry in filter(set(dealt).issubset, listed):
        for order in permutations(entry) if way == "draft" else [entry]:
            if order[: len(dealt)] == dealt:
                weights[order[len(dealt)]] += sum(1 / entries[name] for name in entry)
    return weights
