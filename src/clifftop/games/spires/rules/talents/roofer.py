from clifftop.games.spires.rules.talent import Example, Talent


class Roofer(Talent):
    name = "roofer"
    classic = "atlas"
    power = "May build a cap at any level, even on the ground."
    ruling = "It takes only a cap from the box."
    example = Example("00000/00010/00000/00000/00000", "a5,b2", "e1,e5", "b2-c3^d4")

    builds_caps_anywhere = True
