from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Mason(Talent):
    name = "mason"
    classic = "demeter"
    title = term("talent", "Mason")
    power = msg("May build a second time, on a different square.")
    ruling = msg("Either build may be a cap on level 3.")
    glyph = "M3 12h7v7H3zM14 12h7v7h-7zM6.500 5v4M17.500 5v4"
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "e1,e5", "b2-c3+b4+d3")

    def refuse_building(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return super().refuse_building(turn)
        return msg("The Mason builds twice at most.") if len(turn.builds) > 1 else None

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        if target in turn.builds:
            return msg("The Mason’s second build goes on a different square.")
        return super().refuse_build(turn, target, cap)
