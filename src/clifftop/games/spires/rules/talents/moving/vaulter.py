from collections.abc import Collection

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square, beyond
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Vaulter(Talent):
    name = "vaulter"
    classic = "iris"
    title = term("talent", "Vaulter")
    power = msg("May jump over a builder beside it, to the free square beyond, at any level.")
    ruling = msg(
        "It jumps over a builder of either side. A jump up onto level 3 wins, from any level."
    )
    glyph = "M3 19C4 3 19 3 20 18M17 15l3 4 2.500-4M9.500 14h5v6h-5z"
    example = Example("00000/00000/00020/00000/00000", "a5,b3", "c3,e1", "b3-d3+d4")

    def destinations(self, turn: Turn) -> Collection[Square]:
        near = NEIGHBOURS[turn.builder]
        jumps = (beyond(turn.builder, at) for at in (*turn.own, *turn.exposed) if at in near)
        return sorted([*near, *(at for at in jumps if at is not None)])

    def highest_rise(self, turn: Turn, target: Square) -> int:
        return 1 if target in NEIGHBOURS[turn.builder] else TOP_LEVEL

    def prompt(self, turn: Turn) -> Words | None:
        if turn.last != "select":
            return None
        jumps = set(self.destinations(turn)).difference(NEIGHBOURS[turn.builder])
        if all(self.refuse_move(turn, at) for at in jumps):
            return None
        return msg("Tap a gold square to move there, or to jump there over a builder.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        source, target, *_ = turn.moves[0]
        if target in NEIGHBOURS[source]:
            return None
        return msg("{player} jumped over {at}.", player=player, at=NAMES[(source + target) // 2])
