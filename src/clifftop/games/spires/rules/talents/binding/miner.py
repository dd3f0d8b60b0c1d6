from clifftop.core.messages import msg, term
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Miner(Talent):
    name = "miner"
    classic = "nike"
    title = term("talent", "Miner")
    power = msg("When your builder moves down, your rival cannot move up on their next turn.")
    ruling = msg("The ban applies to every step, and stops a winning climb too.")
    glyph = "M4 21L17 7M8 4c6-1 13 5 12 12-3-5-7-9-12-12z"
    example = Example(
        "00000/00010/00000/01000/00000", "a5,b2", "d3,e1", "b2-c3+b4", crossed=("b4", "d4")
    )

    climbing_ban = msg("The Miner moved down last turn, so you cannot move up on this one.")

    def bans_climbing(self, turn: Turn) -> bool:
        return any(move.rise < 0 for move in turn.moves)
