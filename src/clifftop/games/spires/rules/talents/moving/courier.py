from collections.abc import Hashable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Courier(Talent):
    name = "courier"
    classic = "artemis"
    title = term("talent", "Courier")
    power = msg("May move a second time before building, but not back to where it started.")
    ruling = msg(
        "Each step may climb a level, and either can win. A winning first step ends the turn."
    )
    glyph = "M5 6l6 6-6 6M13 6l6 6-6 6"
    example = Example("00000/00020/00100/00000/00000", "a5,b2", "e1,e5", "b2-c3-d4+d3")

    def refuse_moving(self, turn: Turn) -> Words | None:
        if turn.builds or not turn.moves:
            return super().refuse_moving(turn)
        return msg("The Courier moves twice at most.") if len(turn.moves) > 1 else None

    def refuse_move(self, turn: Turn, target: Square) -> Words | None:
        if turn.moves and target == turn.moves[0].source:
            return msg("The Courier may not move back to where it started.")
        return super().refuse_move(turn, target)

    def progress(self, turn: Turn) -> Hashable:
        # After the second move, the way there no longer matters.
        return turn.builder if len(turn.moves) > 1 and not turn.victory else super().progress(turn)
