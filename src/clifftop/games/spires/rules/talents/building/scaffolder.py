from collections.abc import Collection

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Scaffolder(Talent):
    name = "scaffolder"
    classic = "zeus"
    title = term("talent", "Scaffolder")
    power = msg("May build a tier under the builder that moved, instead of beside it.")
    ruling = msg(
        "It never builds a cap there. Rising on the new tier is not a move, and wins nothing."
    )
    glyph = "M5 21V9M19 21V9M3 11h18M5 11l14 9M19 11L5 20M12 8V2M9 5l3-3 3 3"
    example = Example("00000/00000/00100/00000/00000", "a5,b2", "e1,e5", "b2-c3+c3")

    def sites(self, turn: Turn) -> Collection[Square]:
        return sorted((turn.builder, *super().sites(turn)))

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        if target != turn.builder:
            return super().refuse_build(turn, target, cap)
        if cap:
            return msg("The Scaffolder builds only tiers under itself, never a cap.")
        return super().refuse_build(turn._replace(own=turn.idle), target, cap)

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.moves or self.refuse_build(
            turn, turn.builder, turn.board.takes_cap(turn.builder)
        ):
            return None
        return msg("Tap a violet square to build there, or your builder to build under it.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if turn.builder not in turn.builds:
            return None
        return msg("{player} rose on the new tier.", player=player)
