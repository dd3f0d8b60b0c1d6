from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import CapsAfterwards, OnceAGame
from clifftop.games.spires.rules.turn import Turn


class Slinger(OnceAGame, CapsAfterwards):
    name = "slinger"
    classic = "polyphemus"
    title = term("talent", "Slinger")
    power = msg("Once in the game, after building, may cap one or two free squares anywhere.")
    ruling = msg("The caps go at any level, even on the square just built on.")
    glyph = "M12 21v-8L5 4M12 13l7-9M5 4l5 3M19 4l-5 3M10 7a2 2 0 104 0 2 2 0 10-4 0"
    example = Example("00000/00020/00000/00010/00000", "a5,a2", "e1,e5", "a2-b2+b3^d2^d4")

    builds_commute = True
    first_builds = 1
    use_label = msg("Add caps")

    def refuse_capping(self, turn: Turn) -> Words | None:
        if turn.memory.spent:
            return msg("The Slinger has spent its power, so it builds once.")
        return msg("The Slinger adds two caps at most.") if len(turn.builds) > 2 else None

    def spends(self, turn: Turn) -> bool:
        return len(turn.builds) > 1

    def prompt(self, turn: Turn) -> Words | None:
        if len(turn.builds) == 1:
            return msg("Tap one or two violet squares to cap them. That spends your power.")
        return msg("Tap a second square to cap, or end your turn.") if turn.builds else None
