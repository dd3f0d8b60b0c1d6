from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Roofer(Talent):
    name = "roofer"
    classic = "atlas"
    title = term("talent", "Roofer")
    power = msg("May build a cap at any level, even on the ground.")
    ruling = msg("It takes only a cap from the box.")
    glyph = "M4 18a8 9 0 0116 0zM12 9V4"
    example = Example("00000/00010/00000/00000/00000", "a5,b2", "e1,e5", "b2-c3^d4")

    builds_caps_anywhere = True

    def prompt(self, turn: Turn) -> Words | None:
        return msg("Tap a violet square, then choose a tier or a cap.") if turn.moves else None
