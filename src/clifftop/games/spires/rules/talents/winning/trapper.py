from clifftop.core.messages import msg, term
from clifftop.games.spires.rules.squares import NEIGHBOURS, beyond
from clifftop.games.spires.rules.talent import Example, Talent, Win
from clifftop.games.spires.rules.turn import Turn


class Trapper(Talent):
    name = "trapper"
    classic = "maenads"
    title = term("talent", "Trapper")
    power = msg("Also wins by a move that leaves a rival builder directly between two of its own.")
    ruling = msg(
        "The three stand in a row, straight or diagonal, at any levels. The builder that moved"
        " must be able to build, but does not."
    )
    glyph = "M7 4H3v16h4M17 4h4v16h-4M3 12h3M21 12h-3M9 12a3 3 0 106 0 3 3 0 10-6 0"
    example = Example("00000/00000/00000/00000/00000", "b2,d3", "c3,e1", "b2-b3")

    win: Win = Win("trapped", msg("The Trapper caught a rival between its builders."))

    # This is no `victory`, which a rival's talent could turn into an ordinary move.
    def after_move(self, turn: Turn) -> Turn:
        near, board = NEIGHBOURS[turn.builder], turn.board
        traps = any(at in near and beyond(turn.builder, at) in turn.own for at in turn.exposed)
        if traps and any(self.refuse_build(turn, at, board.takes_cap(at)) is None for at in near):
            return turn._replace(victory=self.win.reason)
        return turn
