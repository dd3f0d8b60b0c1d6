from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import OnceAGame
from clifftop.games.spires.rules.turn import Turn


class Carpenter(OnceAGame):
    name = "carpenter"
    classic = "achilles"
    title = term("talent", "Carpenter")
    power = msg("Once in the game, may build before moving as well as after.")
    ruling = msg(
        "The same builder makes both builds, and it may move up. Heights count as they are after"
        " the first build."
    )
    glyph = "M3 6h13v10l-2.500-2-2 1-2-2.500-2 1-2-2.500L3 11zM16 6h5v10h-5"
    example = Example("00000/00000/00000/00000/00000", "a5,b3", "e1,e5", "b3+c3-c3+d4")

    use_label = msg("Build first")

    def refuse_moving(self, turn: Turn) -> Words | None:
        return super().refuse_moving(turn) if turn.moves else None

    def refuse_building(self, turn: Turn) -> Words | None:
        if turn.memory.spent:
            return super().refuse_building(turn)
        if turn.has_just_built:
            return msg("The Carpenter builds once before moving, and once after.")
        return None

    def is_complete(self, turn: Turn) -> bool:
        return turn.is_afterwards

    def spends(self, turn: Turn) -> bool:
        return len(turn.actions) > 1 and turn.actions[1].builds

    def may_win(self, turn: Turn) -> bool:
        # It can build the level 3 that it climbs to.
        return TOP_LEVEL - 1 in (turn.board.heights[at] for at in turn.own)

    def prompt(self, turn: Turn) -> Words | None:
        if turn.last != "select" or turn.memory.spent:
            return None
        return msg("Tap a violet square to build there before you move. That spends your power.")
