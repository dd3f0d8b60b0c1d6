from collections.abc import Collection, Hashable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square, beside_any
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import BothStep
from clifftop.games.spires.rules.turn import Turn


class Drummer(BothStep):
    name = "drummer"
    classic = "terpsichore"
    title = term("talent", "Drummer")
    power = msg("Both builders must move, and then both must build.")
    ruling = msg(
        "They move in either order, and either move can win. Both may build on one square."
    )
    glyph = "M4 11a8 3 0 1016 0 8 3 0 10-16 0v7a8 3 0 0016 0v-7M5 3l5 7M19 3l-5 7"
    example = Example("00000/00000/00000/00000/00000", "b2,b4", "e1,e5", "b2-c2,b4-c4+d2+d4")

    banned_with = ("apothecary", "inspector")
    ban_reason = msg("The other talent could block the Drummer almost at will.")

    builds_commute = True

    def refuse_building(self, turn: Turn) -> Words | None:
        if len(turn.moves) < len(turn.own):
            return msg("Both of the Drummer’s builders move before either builds.")
        is_done = self.is_complete(turn)
        return msg("Each of the Drummer’s builders builds once.") if is_done else None

    def sites(self, turn: Turn) -> Collection[Square]:
        if not turn.builds:
            return beside_any(turn.own)
        # Either may have made the first build, if it is beside both.
        first, second = turn.own
        pairs = ((first, second), (second, first))
        return beside_any(tuple(at for at, other in pairs if turn.builds[0] in NEIGHBOURS[other]))

    def out_of_reach(self, turn: Turn, target: Square) -> Words:
        return msg(
            "Each builder builds once beside itself, which leaves nobody to build on {at}.",
            at=NAMES[target],
        )

    def is_complete(self, turn: Turn) -> bool:
        return len(turn.builds) >= max(len(turn.own), 1)

    def progress(self, turn: Turn) -> Hashable:
        # Once both have moved, the order no longer matters, and the board shows the builds.
        return None if len(turn.moves) > 1 and not turn.victory else super().progress(turn)

    def prompt(self, turn: Turn) -> Words | None:
        if self.has_step_left(turn):
            return msg("Tap your other builder, which must move too.")
        if turn.builds:
            return msg("Tap a violet square for your other builder to build on.")
        if len(turn.moves) > 1:
            return msg("Each builder now builds once. Tap a violet square for the first.")
        return None
