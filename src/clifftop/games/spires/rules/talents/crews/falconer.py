from collections.abc import Hashable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.squares import NEIGHBOURS, Square
from clifftop.games.spires.rules.talent import CLIMBED, Example, Talent
from clifftop.games.spires.rules.turn import Turn

_TWO_OR_THREE = msg("The Falconer takes two or three steps.")
_TOO_NEAR = msg("The Falconer stops at least two squares from where it started.")


class Falconer(Talent):
    name = "falconer"
    classic = "stymphalians"
    title = term("talent", "Falconer")
    power = msg(
        "Has three builders. One takes two or three steps, and stops at least two squares from its"
        " start."
    )
    ruling = msg(
        "Each step may climb a level. A step up onto level 3 wins only where the builder may stop,"
        " and is otherwise an ordinary one."
    )
    glyph = "M2 7c5-2 8 0 10 4 2-4 5-6 10-4-4 1-6 4-8 8l1 5-3-2-3 2 1-5C8 11 6 8 2 7z"
    example = Example("00000/00020/00100/00000/00000", "a1,a5,b2", "e1,e5", "b2-c3-d4+d3")

    builders = 3

    def refuse_moving(self, turn: Turn) -> Words | None:
        if turn.builds:
            return super().refuse_moving(turn)
        return _TWO_OR_THREE if len(turn.moves) > 2 else None

    def refuse_stop(self, turn: Turn) -> Words | None:
        if len(turn.moves) < 2:
            return _TWO_OR_THREE
        start = turn.moves[0].source
        if turn.builder == start or turn.builder in NEIGHBOURS[start]:
            return _TOO_NEAR
        return super().refuse_stop(turn)

    # Whether a climb wins depends on where it leaves the builder, so it is judged after the move.

    def victory(self, turn: Turn, target: Square) -> str | None:
        return None

    def after_move(self, turn: Turn) -> Turn:
        climbed = turn.moves[-1].rise > 0 and turn.board.heights[turn.builder] == TOP_LEVEL
        if (
            climbed
            and not self.refuse_stop(turn)
            and turn.rival.allows_rival_win(turn, turn.builder)
        ):
            return turn._replace(victory=CLIMBED)
        return turn

    def progress(self, turn: Turn) -> Hashable:
        return turn.builder, None if turn.builds else len(turn.moves)

    def prompt(self, turn: Turn) -> Words | None:
        if turn.last == "select":
            return msg("Tap a gold square for the first of two or three steps.")
        if turn.last == "move" and self.refuse_stop(turn):
            return msg("You may not stop here. Tap a gold square to step on.")
        return None
