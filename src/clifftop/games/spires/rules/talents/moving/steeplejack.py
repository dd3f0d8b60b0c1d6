from clifftop.core.messages import Words, msg, plural, term
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Steeplejack(Talent):
    name = "steeplejack"
    classic = "pegasus"
    title = term("talent", "Steeplejack")
    power = msg("May move up any number of levels.")
    ruling = msg(
        "It wins only by a move from level 2 to level 3. From lower down, a move onto level 3 is"
        " an ordinary one."
    )
    glyph = "M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8"
    example = Example("00000/00000/00200/00000/00000", "a5,b2", "e1,e5", "b2-c3+d4")

    def highest_rise(self, turn: Turn, target: Square) -> int:
        return TOP_LEVEL

    def victory(self, turn: Turn, target: Square) -> str | None:
        return super().victory(turn, target) if turn.rise(turn.builder, target) == 1 else None

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if (rise := turn.moves[0].rise) < 2:
            return None
        return plural(
            "{player} went up {count} level at once.",
            "{player} went up {count} levels at once.",
            rise,
            player=player,
        )

    def prompt(self, turn: Turn) -> Words | None:
        squares = self.destinations(turn) if turn.last == "select" else ()
        if all(turn.rise(turn.builder, at) < 2 or self.refuse_move(turn, at) for at in squares):
            return None
        return msg("Tap a gold square to move there, however high. Only level 2 to 3 wins.")
