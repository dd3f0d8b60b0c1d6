from clifftop.core.messages import msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent, Win
from clifftop.games.spires.rules.turn import Turn


class Acrobat(Talent):
    name = "acrobat"
    classic = "pan"
    title = term("talent", "Acrobat")
    power = msg("Also wins by moving down two or more levels.")
    ruling = msg("No build follows. Being pushed or swapped down wins nothing.")
    glyph = "M3 10h5v10M6 6c6-4 11 2 11 11M13.500 14l3.500 4 3.500-4"
    example = Example("00000/01000/02000/00000/00000", "a5,b3", "e1,e5", "b3-c3")

    win: Win = Win("leapt", msg("The Acrobat leapt down two levels."))

    def victory(self, turn: Turn, target: Square) -> str | None:
        leaps = turn.rise(turn.builder, target) <= -2
        return self.win.reason if leaps else super().victory(turn, target)
