from collections.abc import Hashable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import OnceAGame
from clifftop.games.spires.rules.turn import Turn


class Jockey(OnceAGame):
    name = "jockey"
    classic = "atalanta"
    title = term("talent", "Jockey")
    power = msg("Once in the game, the builder may take any number of steps before it builds.")
    ruling = msg(
        "The second step spends the power. Each step may climb a level, and any can win. The"
        " builder may come back to its start."
    )
    glyph = "M8 4C2 10 4 20 12 20s10-10 4-16l-2.500 2c4 4 3 10.500-1.500 10.500S6.500 10 10.500 6z"
    example = Example("00000/00020/00110/00000/00000", "a5,b2", "e1,e5", "b2-c3-d3-d4+c4")

    use_label = term("the Jockey takes more steps", "Ride on")

    def refuse_moving(self, turn: Turn) -> Words | None:
        return super().refuse_moving(turn) if turn.builds or turn.memory.spent else None

    def spends(self, turn: Turn) -> bool:
        return len(turn.moves) > 1

    def progress(self, turn: Turn) -> Hashable:
        return turn.builder, min(len(turn.moves), 2)

    def prompt(self, turn: Turn) -> Words | None:
        if len(turn.moves) != 1 or turn.memory.spent:
            return None
        return msg("Tap a gold square to spend your power and ride on as far as you like.")
