from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NEIGHBOURS, RIM, SIZE, Square
from clifftop.games.spires.rules.talent import Example, Talent, Win
from clifftop.games.spires.rules.turn import Turn


class Matchmaker(Talent):
    name = "matchmaker"
    classic = "eros"
    title = term("talent", "Matchmaker")
    power = msg("Also wins by moving so that its two builders stand side by side on level 1.")
    ruling = msg(
        "The move may be up, down or level, and diagonal neighbours count. Its builders start on"
        " opposite edges of the board."
    )
    glyph = "M12 20l-7.500-8a4.500 4.500 0 017.500-5 4.500 4.500 0 017.500 5z"
    example = Example("00000/00000/00110/00000/00000", "b2,d3", "e1,e5", "b2-c3")

    win: Win = Win("met", msg("The Matchmaker’s builders met on level 1."))

    def refuse_placing(self, turn: Turn, square: Square) -> Words | None:
        if not turn.own and square not in RIM:
            return msg("The Matchmaker’s first builder starts on the rim, the 16 outer squares.")
        if turn.own and not _are_opposite(turn.own[0], square):
            return msg("The Matchmaker’s second builder starts on the edge opposite the first.")
        return super().refuse_placing(turn, square)

    def victory(self, turn: Turn, target: Square) -> str | None:
        heights = turn.board.heights
        if heights[target] == 1 and any(
            heights[at] == 1 for at in turn.idle if at in NEIGHBOURS[target]
        ):
            return self.win.reason
        return super().victory(turn, target)


def _are_opposite(first: Square, second: Square) -> bool:
    return SIZE - 1 in (abs(first % SIZE - second % SIZE), abs(first // SIZE - second // SIZE))
