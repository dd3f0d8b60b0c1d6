from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Planner(Talent):
    name = "planner"
    classic = "prometheus"
    power = "May build before moving as well as after, if it does not move up."
    ruling = "Heights count as they are after the first build. Both builds may be on one square."
    example = Example("00000/00000/00000/00000/00000", "a5,b3", "e1,e5", "b3+b4-c3+d2")

    def refuse_moving(self, turn: Turn) -> str | None:
        return super().refuse_moving(turn) if turn.moves else None

    def refuse_move(self, turn: Turn, target: Square) -> str | None:
        reason = super().refuse_move(turn, target)
        if reason is None and turn.builds and turn.rise(turn.builder, target) > 0:
            return "The Planner may not move up after building first."
        return reason

    def refuse_building(self, turn: Turn) -> str | None:
        if turn.has_just_built:
            return "The Planner builds once before moving, and once after."
        return None
