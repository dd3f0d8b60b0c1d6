from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Apothecary(Talent):
    name = "apothecary"
    classic = "hypnus"
    title = term("talent", "Apothecary")
    power = msg("A rival builder that stands higher than all the others of its side cannot move.")
    ruling = msg(
        "Heights count as the turn begins, and a lone builder never moves. A builder that cannot"
        " move may still build, if its talent allows."
    )
    glyph = "M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10"
    example = Example(
        "00000/00000/00010/00000/00000",
        "a5,a2",
        "d3,e1",
        "a2-b2+b3",
        crossed=("c2", "c3", "c4", "d2", "d4"),
    )

    def refuse_rival_move(self, turn: Turn, source: Square, target: Square) -> Words | None:
        builder, guild, heights = turn.builder, turn.opening.own, turn.board.heights
        # One that is not where a builder began has moved already, so it is awake.
        if builder not in guild or any(
            heights[at] >= heights[builder] for at in guild if at != builder
        ):
            return None
        if len(guild) == 1:
            return msg("The Apothecary keeps a lone builder asleep, so it cannot move.")
        return msg("The Apothecary keeps your highest builder asleep, so it cannot move.")
