from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import RIM, Square, beyond
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.talents.bases import tell_removed
from clifftop.games.spires.rules.turn import Turn


class Lancer(Talent):
    name = "lancer"
    classic = "bia"
    title = term("talent", "Lancer")
    power = msg("After a move, removes any rival builder on the next square in the same direction.")
    ruling = msg(
        "Levels do not matter, and the removal is not optional. The Lancer places its builders"
        " first, and only on the rim, the 16 outer squares."
    )
    glyph = "M3 21L15 9M21 3l-8 3 5 5zM5 15l4 4"
    example = Example("00000/00000/00000/00000/00000", "a5,b3", "d3,e1", "b3-c3+c4")

    banned_with = ("lancer",)
    ban_reason = msg("They cannot both place first.")

    places_first = removes_builders = True

    def refuse_placing(self, turn: Turn, square: Square) -> Words | None:
        if square not in RIM:
            return msg("The Lancer’s builders start on the rim, the 16 outer squares.")
        return super().refuse_placing(turn, square)

    def after_move(self, turn: Turn) -> Turn:
        hit = beyond(*turn.moves[-1][:2])
        return turn.forced({hit: None}) if hit is not None and hit in turn.exposed else turn

    def tell(self, turn: Turn, player: Words) -> Words | None:
        return tell_removed(turn, player)

    def prompt(self, turn: Turn) -> Words | None:
        squares = self.destinations(turn) if turn.last == "select" else ()
        hits = (at for at in squares if beyond(turn.builder, at) in turn.exposed)
        if all(self.refuse_move(turn, at) for at in hits):
            return None
        return msg("Tap a gold square. Moving straight at a crossed-out rival removes it.")
