from clifftop.core.messages import msg, term
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Warden(Talent):
    name = "warden"
    classic = "athena"
    title = term("talent", "Warden")
    power = msg("When your builder moves up, your rival cannot move up on their next turn.")
    ruling = msg("The ban stops a winning climb too, and each step of a Courier.")
    glyph = "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM9 12h6"
    example = Example("00000/00010/00100/00000/00000", "a5,b2", "d3,e1", "b2-c3+b4")

    climbing_ban = msg("The Warden moved up last turn, so you cannot move up on this one.")

    def bans_climbing(self, turn: Turn) -> bool:
        return any(move.rise > 0 for move in turn.moves)
