from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Smith(Talent):
    name = "smith"
    classic = "hephaestus"
    title = term("talent", "Smith")
    power = msg("May build a second tier on top of the first.")
    ruling = msg("The second piece is never a cap.")
    glyph = "M5 13h14v7H5zM8 6h8v7H8z"
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "e1,e5", "b2-c3+d4+d4")

    def refuse_building(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return super().refuse_building(turn)
        return msg("The Smith builds twice at most.") if len(turn.builds) > 1 else None

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        if turn.builds and target != turn.builds[0]:
            return msg("The Smith’s second tier goes on top of the first.")
        if turn.builds and cap:
            return msg("The Smith’s second piece is never a cap.")
        return super().refuse_build(turn, target, cap)

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return msg("Tap the same square again to add a second tier, or end your turn.")
