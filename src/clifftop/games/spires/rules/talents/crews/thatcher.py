from collections.abc import Collection

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NEIGHBOURS, Square
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import Marked
from clifftop.games.spires.rules.turn import Turn


class Thatcher(Marked):
    name = "thatcher"
    classic = "selene"
    title = term("talent", "Thatcher")
    power = msg("Instead of the usual build, its marked builder may cap a square at any level.")
    ruling = msg(
        "The first builder placed is the marked one. It caps a square beside itself, whichever"
        " builder moved."
    )
    glyph = "M3 18L12 5l9 13zM12 5l-3 13M12 5l3 13"
    example = Example("00000/00010/00000/00000/00000", "b2,d3", "e1,e5", "b2-b3^d4", "d3")

    mark_label = msg("the Thatcher’s mark")
    builds_caps_anywhere = True

    def sites(self, turn: Turn) -> Collection[Square]:
        return sorted({*super().sites(turn), *_beside_mark(turn)})

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        is_usual = target in NEIGHBOURS[turn.builder] and cap == turn.board.takes_cap(target)
        if is_usual or (cap and target in _beside_mark(turn)):
            return super().refuse_build(turn, target, cap)
        if cap:
            return msg("The Thatcher caps below level 3 only beside its marked builder.")
        return msg("A marked builder that did not move builds only caps.")

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.moves or turn.memory.mark is None:
            return None
        return msg("Tap a violet square to build, or to cap it with your marked builder.")


def _beside_mark(turn: Turn) -> tuple[Square, ...]:
    return () if turn.memory.mark is None else NEIGHBOURS[turn.memory.mark]
