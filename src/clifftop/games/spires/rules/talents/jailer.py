from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Jailer(Talent):
    name = "jailer"
    classic = "hades"
    title = term("talent", "Jailer")
    power = msg("The rival cannot step down.")
    ruling = msg("This binds every step, even a winning one. A swap or a push is not a step.")
    glyph = "M4 4h16v16H4zM9.5 4v16M14.5 4v16"
    example = Example("00000/00000/00010/00000/00000", "a5,b2", "d3,e1", "b2-c3+c4")
    banned_with = ("acrobat", "rigger", "miner")
    ban_reason = msg("The Jailer forbids the step down that its rival’s power needs.")

    def refuse_rival_move(self, turn: Turn, source: Square, target: Square) -> Words | None:
        if turn.rise(source, target) < 0:
            return msg("The Jailer keeps you from stepping down.")
        return None
