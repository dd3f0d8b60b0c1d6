from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Trader(Talent):
    name = "trader"
    classic = "apollo"
    title = term("talent", "Trader")
    power = msg("May move onto a rival builder’s square; the two swap places.")
    ruling = msg("It still climbs one level at most, and a build must follow unless the move wins.")
    glyph = "M5 9h13l-4-4M19 15H6l4 4"
    example = Example("00000/00000/00100/00000/00000", "a5,b3", "c3,e1", "b3-c3+d4")

    def displace(self, turn: Turn, target: Square) -> Square | None:
        return turn.builder

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if (landing := turn.moves[0].displaced) is None:
            return None
        return msg("{player} swapped a rival to {at}.", player=player, at=NAMES[landing])

    def prompt(self, turn: Turn) -> Words | None:
        if turn.moves or turn.last is None or all(self.refuse_move(turn, at) for at in turn.rivals):
            return None
        return msg("Tap a gold square to move there, or a rival’s to swap places.")
