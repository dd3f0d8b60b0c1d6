from collections.abc import Collection

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Kind, Turn


class Planner(Talent):
    name = "planner"
    classic = "prometheus"
    title = term("talent", "Planner")
    power = msg("May build before moving as well as after, if it does not move up.")
    ruling = msg(
        "Heights count as they are after the first build. Both builds may be on one square."
    )
    glyph = "M12 3v3M12 6L6 21M12 6l6 15M5 14c4 3 10 3 14 0"
    example = Example("00000/00000/00000/00000/00000", "a5,b3", "e1,e5", "b3+b4-c3+d2")

    def refuse_moving(self, turn: Turn) -> Words | None:
        return super().refuse_moving(turn) if turn.moves else None

    def refuse_move(self, turn: Turn, target: Square) -> Words | None:
        reason = super().refuse_move(turn, target)
        if reason is None and turn.builds and turn.rise(turn.builder, target) > 0:
            return msg("The Planner may not move up after building first.")
        return reason

    def refuse_building(self, turn: Turn) -> Words | None:
        if turn.has_just_built:
            return msg("The Planner builds once before moving, and once after.")
        return None

    def is_complete(self, turn: Turn) -> bool:
        return turn.is_afterwards

    def ways_to_win(self, turn: Turn) -> Collection[Kind]:
        return ("select", "move")
