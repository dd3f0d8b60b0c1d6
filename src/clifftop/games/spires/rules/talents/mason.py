from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Mason(Talent):
    name = "mason"
    classic = "demeter"
    power = "May build a second time, on a different square."
    ruling = "Either build may be a cap on level 3."
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "e1,e5", "b2-c3+b4+d3")

    def refuse_building(self, turn: Turn) -> str | None:
        if not turn.builds:
            return super().refuse_building(turn)
        return "The Mason builds twice at most." if len(turn.builds) > 1 else None

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> str | None:
        if target in turn.builds:
            return "The Mason’s second build goes on a different square."
        return super().refuse_build(turn, target, cap)
