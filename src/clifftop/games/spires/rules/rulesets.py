"""The versions of the rules."""

import json
from dataclasses import dataclass, field, replace
from importlib import resources

from clifftop.core.ruleset import FIRST_RULES, Ruleset
from clifftop.games.spires.rules.board import FULL_BOX, Box
from clifftop.games.spires.rules.talents import TALENTS

Listed = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class SpiresRuleset(Ruleset):
    pool: tuple[str, ...]  # the talents that are dealt and drafted; any other is played by name
    box: Box
    # All that is dealt, as Ember's talent and Tide's, and all the threes that a draft offers.
    # Without these lists, any talents of the pool that may meet come together.
    deals: Listed = field(default=(), repr=False)
    drafts: Listed = field(default=(), repr=False)


def _with_fair_lists(ruleset: SpiresRuleset) -> SpiresRuleset:
    """Adds the lists that were measured for it, and then frozen."""
    file = resources.files(__package__) / "fair" / f"{ruleset.number}.json"
    lists = json.loads(file.read_text("utf-8"))
    deals = ((ember, tide) for ember, tides in lists["deals"].items() for tide in tides.split())
    drafts = (tuple(three.split()) for three in lists["drafts"])
    return replace(ruleset, deals=tuple(deals), drafts=tuple(drafts))


FIRST_RULESET = SpiresRuleset(FIRST_RULES, pool=tuple(TALENTS)[:10], box=FULL_BOX)
_SECOND = _with_fair_lists(replace(FIRST_RULESET, number=2, pool=tuple(TALENTS)[:55]))

RULESETS = {ruleset.number: ruleset for ruleset in (FIRST_RULESET, _SECOND)}


def earliest_alike(ruleset: SpiresRuleset, unlimited: bool) -> SpiresRuleset:
    """The first ruleset by which a game goes on as by `ruleset`, once its talents are dealt.

    That is the one that a state holds, so that positions which play alike are equal.
    """
    return next(other for other in RULESETS.values() if unlimited or other.box == ruleset.box)
