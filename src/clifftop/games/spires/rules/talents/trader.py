from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Trader(Talent):
    name = "trader"
    classic = "apollo"
    power = "May move onto a rival builder’s square; the two swap places."
    ruling = "The climbing limit holds, and a build must follow unless the move wins."
    example = Example("00000/00000/00100/00000/00000", "a5,b3", "c3,e1", "b3-c3+d4")

    def displace(self, turn: Turn, target: Square) -> Square | None:
        return turn.builder
