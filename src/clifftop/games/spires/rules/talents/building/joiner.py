from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import RIM, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Joiner(Talent):
    name = "joiner"
    classic = "hestia"
    title = term("talent", "Joiner")
    power = msg("May build a second time, but not on the rim, the 16 outer squares.")
    ruling = msg(
        "The first build may be on the rim. Both may be on one square, and either may be a cap on"
        " level 3."
    )
    glyph = "M3 5h18v14H3zM11 5v5l5-2v8l-5-2v5"
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "e1,e5", "b2-b3+a4+c3", centre="b3")

    def refuse_building(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return super().refuse_building(turn)
        return msg("The Joiner builds twice at most.") if len(turn.builds) > 1 else None

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        if turn.builds and target in RIM:
            return msg("The Joiner’s second build may not be on the rim.")
        return super().refuse_build(turn, target, cap)

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return msg("Tap a violet square to build again, away from the rim, or end your turn.")
