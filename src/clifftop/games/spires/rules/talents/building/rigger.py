from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import CapsAfterwards
from clifftop.games.spires.rules.turn import Turn


class Rigger(CapsAfterwards):
    name = "rigger"
    classic = "asteria"
    title = term("talent", "Rigger")
    power = msg("After moving down and building, may cap any free square of the board.")
    ruling = msg("The cap goes at any level, even on the square just built on.")
    glyph = "M4 21V4h14M4 10l6-6M16 4v8M11 18a5 6 0 0110 0z"
    example = Example("00000/00020/00000/01000/00000", "a5,b2", "e1,e5", "b2-b3+b4^d4")

    def refuse_capping(self, turn: Turn) -> Words | None:
        if turn.moves[0].rise >= 0:
            return msg("The Rigger adds a cap only after moving down.")
        return msg("The Rigger adds one cap at most.") if len(turn.builds) > 1 else None

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return msg("You moved down, so you may tap any violet square to cap it, or end your turn.")
