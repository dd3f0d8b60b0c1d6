from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Jailer(Talent):
    name = "jailer"
    classic = "hades"
    title = term("talent", "Jailer")
    power = msg("The rival cannot step down.")
    ruling = msg("This applies to every step, even a winning one. A swap or a push is not a step.")
    glyph = "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2"
    example = Example(
        "00000/00110/00100/00000/00000",
        "a5,a2",
        "c3,e1",
        "a2-b2+c2",
        crossed=("b3", "b4", "d2", "d3"),
    )
    banned_with = ("acrobat", "rigger", "miner")
    ban_reason = msg("The other talent’s power needs a step down.")

    def refuse_rival_move(self, turn: Turn, source: Square, target: Square) -> Words | None:
        if turn.rise(source, target) < 0:
            return msg("The Jailer keeps you from stepping down.")
        return None
