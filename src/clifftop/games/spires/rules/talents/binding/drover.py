from collections.abc import Hashable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn

_MUST_CLIMB = msg("The Drover makes you move up whenever you can, and you can this turn.")


class Drover(Talent):
    name = "drover"
    classic = "persephone"
    title = term("talent", "Drover")
    power = msg("Your rival must move up whenever they can.")
    ruling = msg(
        "If any legal turn has a step up, your rival must play such a turn, even if another"
        " would win. They never have to spend a once-a-game power to do so."
    )
    glyph = "M9 21V7a4 4 0 018 0v3M17 21v-7M14 17l3-3 3 3"
    example = Example(
        "00000/00010/00000/00000/00000",
        "a5,a2",
        "d3,e1",
        "a2-b2+b3",
        crossed=("c2", "c3", "c4", "d2"),
    )

    def shirked_duty(self, turn: Turn) -> Words | None:
        return None if self.rival_progress(turn) else _MUST_CLIMB

    def rival_progress(self, turn: Turn) -> Hashable:
        return any(move.rise > 0 for move in turn.moves)
