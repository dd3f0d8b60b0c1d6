from clifftop.core.messages import msg, term
from clifftop.games.spires.rules.squares import RIM, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Gatekeeper(Talent):
    name = "gatekeeper"
    classic = "hera"
    title = term("talent", "Gatekeeper")
    power = msg("The rival cannot win by a move onto the rim, the 16 outer squares.")
    ruling = msg(
        "Such a move is legal, and ordinary: a build follows it. An Acrobat’s or a Matchmaker’s"
        " win is stopped too, but not a Trapper’s or a Surveyor’s."
    )
    glyph = "M5 20V11a7 7 0 0114 0v9M9.500 5v15M14.500 5v15M5 13h14"
    example = Example(
        "00000/00000/00023/00000/00000", "a5,c2", "d3,e1", "c2-c3+c4", centre="d3", crossed=("e3",)
    )

    def allows_rival_win(self, turn: Turn, target: Square) -> bool:
        return target not in RIM
