from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square, heading
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import Marked
from clifftop.games.spires.rules.turn import Turn

_DIAGONALLY = msg("The Weaver lets you move only diagonally.")


class Weaver(Marked):
    name = "weaver"
    classic = "hippolyta"
    title = term("talent", "Weaver")
    power = msg("Every builder of both sides moves only diagonally, except your marked one.")
    ruling = msg("The first builder that you place is the marked one. Building is as usual.")
    glyph = "M3 9l12 12M9 3l12 12M3 15L15 3M9 21L21 9"
    example = Example(
        "00000/00000/00000/00000/00000",
        "a2,a5",
        "c3,e1",
        "a2-b2+a2",
        "a2",
        crossed=("b3", "c2", "c4", "d3"),
    )

    banned_with = ("weaver",)
    ban_reason = msg("Each would cancel the other’s mark.")

    mark_label = msg("the Weaver’s mark")

    def refuse_move(self, turn: Turn, target: Square) -> Words | None:
        reason = super().refuse_move(turn, target)
        if reason or turn.builder == turn.memory.mark or all(heading(turn.builder, target)):
            return reason
        return msg("The Weaver’s unmarked builder moves only diagonally.")

    def refuse_rival_move(self, turn: Turn, source: Square, target: Square) -> Words | None:
        return None if all(heading(source, target)) else _DIAGONALLY
