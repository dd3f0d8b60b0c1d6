from collections.abc import Hashable

from clifftop.core.messages import Words, msg, plural, term
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import IdleBuildsNext
from clifftop.games.spires.rules.turn import Turn

_FURTHER_BUILDS = 3


class Bricklayer(IdleBuildsNext):
    name = "bricklayer"
    classic = "poseidon"
    title = term("talent", "Bricklayer")
    power = msg(
        "After the usual build, its other builder may build up to three times, if it is on the"
        " ground."
    )
    ruling = msg("Those are ordinary builds beside that builder, on one square or on several.")
    glyph = "M3 5h18v15H3zM3 10h18M3 15h18M12 5v5M8 10v5M16 10v5M12 15v5"
    example = Example("00000/00000/00000/00000/00000", "a2,d3", "e1,e5", "a2-b2+b3+c4+d4+d4")

    builds_commute = True
    first_builds = 1

    def refuse_building(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return super().refuse_building(turn)
        if all(turn.board.heights[at] for at in turn.idle):
            return msg("The Bricklayer builds again only with an unmoved builder on the ground.")
        if not _builds_left(turn):
            return msg("The Bricklayer’s other builder builds three times at most.")
        return None

    def progress(self, turn: Turn) -> Hashable:
        # The board shows the builds.
        return turn.builder, bool(turn.moves)

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return plural(
            "Your other builder has {count} build. Tap a violet square, or end your turn.",
            "Your other builder has {count} builds. Tap a violet square, or end your turn.",
            _builds_left(turn),
        )


def _builds_left(turn: Turn) -> int:
    return 1 + _FURTHER_BUILDS - len(turn.builds)
