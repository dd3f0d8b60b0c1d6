from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, Square, beyond
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Porter(Talent):
    name = "porter"
    classic = "minotaur"
    title = term("talent", "Porter")
    power = msg("May move onto a rival builder’s square, pushing it one square straight on.")
    ruling = msg("It still climbs one level at most. The square beyond must be free, at any level.")
    glyph = "M3 12h9M9 8l4 4-4 4M16 6h5v12h-5z"
    example = Example("00000/00000/00100/00000/00000", "a5,b3", "c3,e1", "b3-c3+c4")

    def displace(self, turn: Turn, target: Square) -> Square | None:
        landing = beyond(turn.builder, target)
        return landing if landing is not None and turn.is_free(landing) else None

    def occupied(self, turn: Turn, target: Square) -> Words:
        if target in turn.rivals:
            return msg(
                "The Porter pushes only onto a square of the board with no builder and no cap."
            )
        return super().occupied(turn, target)

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if (landing := turn.moves[0].displaced) is None:
            return None
        return msg("{player} pushed a rival to {at}.", player=player, at=NAMES[landing])

    def prompt(self, turn: Turn) -> Words | None:
        if turn.moves or turn.last is None or all(self.refuse_move(turn, at) for at in turn.rivals):
            return None
        return msg("Tap a gold square to move there, or a rival’s to push it on.")
