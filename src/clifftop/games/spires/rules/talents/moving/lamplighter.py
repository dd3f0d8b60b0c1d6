from collections.abc import Hashable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import RIM
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Lamplighter(Talent):
    name = "lamplighter"
    classic = "triton"
    title = term("talent", "Lamplighter")
    power = msg("After each move onto the rim, the 16 outer squares, may move again.")
    ruling = msg(
        "The same builder moves, any number of times. Each step may climb a level, and any can"
        " win. It may pass over or stop on the square where it began."
    )
    glyph = "M8 8h8l-1.500 9h-5zM7 8l5-4 5 4M12 17v4M12 11v3"
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "e1,e5", "b2-a3-b4+c3", centre="b3")

    def refuse_moving(self, turn: Turn) -> Words | None:
        if turn.builds or not turn.moves:
            return super().refuse_moving(turn)
        if turn.builder in RIM:
            return None
        return msg("The Lamplighter moves again only after a move onto the rim.")

    def progress(self, turn: Turn) -> Hashable:
        return turn.builder, bool(turn.moves)
