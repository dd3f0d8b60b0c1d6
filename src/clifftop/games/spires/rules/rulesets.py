"""The versions of the rules."""

from dataclasses import dataclass

from clifftop.core.ruleset import FIRST_RULES, Ruleset
from clifftop.games.spires.rules.board import FULL_BOX, Box
from clifftop.games.spires.rules.talents import TALENTS


@dataclass(frozen=True)
class SpiresRuleset(Ruleset):
    pool: tuple[str, ...]  # the talents that are dealt and drafted; any other is played by name
    box: Box


FIRST_RULESET = SpiresRuleset(FIRST_RULES, pool=tuple(TALENTS)[:10], box=FULL_BOX)

RULESETS = {FIRST_RULES: FIRST_RULESET}


def earliest_alike(ruleset: SpiresRuleset, unlimited: bool) -> SpiresRuleset:
    """The first ruleset by which a game goes on as by `ruleset`, once its talents are dealt.

    That is the one that a state holds, so that positions which play alike are equal.
    """
    return next(other for other in RULESETS.values() if unlimited or other.box == ruleset.box)
