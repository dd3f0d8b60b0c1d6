from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Courier(Talent):
    name = "courier"
    classic = "artemis"
    power = "May move a second time before building, but not back to where it started."
    ruling = "Each step may climb a level, and either can win. A winning first step ends the turn."
    example = Example("00000/00020/00100/00000/00000", "a5,b2", "e1,e5", "b2-c3-d4+d3")

    def refuse_moving(self, turn: Turn) -> str | None:
        if turn.builds or not turn.moves:
            return super().refuse_moving(turn)
        return "The Courier moves twice at most." if len(turn.moves) > 1 else None

    def refuse_move(self, turn: Turn, target: Square) -> str | None:
        if turn.moves and target == turn.moves[0].source:
            return "The Courier may not move back to where it started."
        return super().refuse_move(turn, target)
