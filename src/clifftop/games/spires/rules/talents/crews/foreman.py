from collections.abc import Collection

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, Square, beside_any
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Foreman(Talent):
    name = "foreman"
    classic = "graeae"
    title = term("talent", "Foreman")
    power = msg("Has three builders. One moves, and one of the other two builds.")
    ruling = msg("The builder that moved never builds.")
    glyph = (
        "M9 6a3 3 0 106 0 3 3 0 10-6 0M3 17a3 3 0 106 0 3 3 0 10-6 0M15 17a3 3 0 106 0 3 3 0 10-6 0"
    )
    example = Example("00000/00000/00000/00000/00000", "b2,b4,d2", "e1,e5", "b2-b3+d3")

    builders = 3

    def sites(self, turn: Turn) -> Collection[Square]:
        return beside_any(turn.idle)

    def out_of_reach(self, turn: Turn, target: Square) -> Words:
        return msg(
            "The Foreman must build beside a builder that did not move, not on {at}.",
            at=NAMES[target],
        )

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.moves:
            return None
        return msg("Tap a violet square for one of your other builders to build on.")
