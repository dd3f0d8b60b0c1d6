from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, Square, beside_any
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class Wrecker(Talent):
    name = "wrecker"
    classic = "ares"
    title = term("talent", "Wrecker")
    power = msg("After building, may take the top tier off a free square beside its other builder.")
    ruling = msg("That may be the tier just built, but never a cap. The tier goes back to the box.")
    glyph = "M3 3h8M7 3l6 9M11 16a5 5 0 1010 0 5 5 0 10-10 0M3 14l3 1M3 20l3-1"
    example = Example("00000/00020/00000/00000/00000", "a2,d3", "e1,e5", "a2-b2+b3@d4")

    banned_with = ("wrecker",)
    ban_reason = msg("Two of them could keep a game going for ever.")

    use_label = msg("Take a tier off")
    stalls = True

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        squares = beside_any(turn.idle) if turn.is_afterwards else ()
        return [at for at in squares if turn.board.heights[at] and turn.is_free(at)]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        height = turn.board.heights[action.square]
        return turn._replace(board=turn.board.with_height(action.square, height - 1))

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return msg("Tap a square beside your other builder to take a tier off, or end your turn.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        return msg("{player} took a tier off {at}.", player=player, at=NAMES[turn.uses[0].square])
