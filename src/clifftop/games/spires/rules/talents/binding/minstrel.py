from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square, beside_any
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn

_MUST_STAY = msg(
    "A builder that begins beside one of the Minstrel’s must end its move beside one of them."
)


class Minstrel(Talent):
    name = "minstrel"
    classic = "aphrodite"
    title = term("talent", "Minstrel")
    power = msg(
        "A rival builder that begins its turn beside one of yours must end its move beside one of"
        " yours."
    )
    ruling = msg(
        "Either of yours will do, wherever the rival’s talent has put it. Even a winning move must"
        " obey. A builder that does not move is not bound."
    )
    glyph = "M9 18V6l11-2v12M9 10l11-2M3 18a3 3 0 106 0 3 3 0 10-6 0M14 16a3 3 0 106 0 3 3 0 10-6 0"
    example = Example(
        "00000/00000/00000/00000/00000",
        "a5,a2",
        "c3,e1",
        "a2-b2+a2",
        crossed=("b4", "c4", "d2", "d3", "d4"),
    )

    banned_with = ("navigator",)
    ban_reason = msg("They disagree on which squares are beside each other.")

    def refuse_rival_stop(self, turn: Turn) -> Words | None:
        # A builder that this turn has removed still counts.
        before = turn.opening.rivals
        near = beside_any(turn.rivals if len(turn.rivals) == len(before) else before)
        return None if self.rival_progress(turn).issubset(near) else _MUST_STAY

    def rival_progress(self, turn: Turn) -> frozenset[Square]:
        """Where the builders that have moved, and began beside one of ours, are now."""
        origins: dict[Square, Square] = {}
        for move in turn.moves:
            origins[move.target] = origins.pop(move.source, move.source)
        near = beside_any(turn.opening.rivals)
        return frozenset(at for at, origin in origins.items() if origin in near)
