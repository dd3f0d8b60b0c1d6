from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Acrobat(Talent):
    name = "acrobat"
    classic = "pan"
    power = "Also wins by moving down two or more levels."
    ruling = "No build follows. Being pushed or swapped down wins nothing."
    example = Example("00000/01000/02000/00000/00000", "a5,b3", "e1,e5", "b3-c3")

    def victory(self, turn: Turn, target: Square) -> str | None:
        return "leapt" if turn.rise(turn.builder, target) <= -2 else super().victory(turn, target)
