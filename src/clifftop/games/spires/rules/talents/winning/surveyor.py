from collections.abc import Collection

from clifftop.core.messages import Words, msg, plural, term
from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.memory import Memory
from clifftop.games.spires.rules.talent import Example, Talent, Win
from clifftop.games.spires.rules.turn import KINDS, Kind, Turn

_NEEDED = 5


class Surveyor(Talent):
    name = "surveyor"
    classic = "chronus"
    title = term("talent", "Surveyor")
    power = msg("Also wins when five spires are complete, each with a cap on level 3.")
    ruling = msg(
        "It does not matter who built them, and lower caps do not count. They are counted after"
        " either side’s turn, and the count beats the rival’s win in that turn."
    )
    glyph = "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8"
    example = Example("00000/04440/04030/00000/00000", "a5,b2", "e1,e5", "b2-c2+d3")

    banned_with = ("surveyor",)
    ban_reason = msg("Both would win by the same count.")

    win = Win("counted", msg("The Surveyor counted five complete spires."))

    def status(self, memory: Memory, board: Board) -> Words:
        return plural("{count} spire complete", "{count} spires complete", board.complete_spires)

    def wins_on(self, board: Board) -> bool:
        return board.complete_spires >= _NEEDED

    def ways_to_win(self, turn: Turn) -> Collection[Kind]:
        return KINDS if turn.board.complete_spires >= _NEEDED - 1 else super().ways_to_win(turn)
