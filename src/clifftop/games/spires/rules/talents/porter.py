from clifftop.games.spires.rules.squares import Square, beyond
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Porter(Talent):
    name = "porter"
    classic = "minotaur"
    power = "May move onto a rival builder’s square, pushing it one square straight on."
    ruling = "The climbing limit holds. The square beyond must be free, at any height."
    example = Example("00000/00000/00100/00000/00000", "a5,b3", "c3,e1", "b3-c3+c4")

    def displace(self, turn: Turn, target: Square) -> Square | None:
        landing = beyond(turn.builder, target)
        return landing if landing is not None and turn.is_free(landing) else None

    def occupied(self, turn: Turn, target: Square) -> str:
        if target in turn.rivals:
            return "The Porter pushes only onto a square of the board with no builder and no cap."
        return super().occupied(turn, target)
