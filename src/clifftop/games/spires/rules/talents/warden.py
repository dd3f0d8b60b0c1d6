from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Warden(Talent):
    name = "warden"
    classic = "athena"
    power = "When your builder moves up, the rival’s cannot move up on their next turn."
    ruling = "The ban stops a winning climb too, and each step of a Courier."
    example = Example("00000/00010/00100/00000/00000", "a5,b2", "d3,e1", "b2-c3+b4")

    def bans_climbing(self, turn: Turn) -> bool:
        return any(move.rise > 0 for move in turn.moves)
