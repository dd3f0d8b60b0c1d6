from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square, beside_any
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn

_NO_TIERS = msg("The Inspector keeps you from building tiers beside its builders.")


class Inspector(Talent):
    name = "inspector"
    classic = "limus"
    title = term("talent", "Inspector")
    power = msg("The rival cannot build tiers beside your builders.")
    ruling = msg("Your rival may still build caps there, wherever their talent allows a cap.")
    glyph = "M4 10a6 6 0 1012 0 6 6 0 10-12 0M14.500 14.500L21 21"
    example = Example(
        "00000/00000/00000/00000/00000",
        "a5,a2",
        "d4,e1",
        "a2-b3+a2",
        crossed=("b2", "b4", "c2", "c3", "c4"),
    )

    def refuse_rival_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        return _NO_TIERS if not cap and target in beside_any(turn.rivals) else None
