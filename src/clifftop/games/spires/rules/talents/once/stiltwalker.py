from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example
from clifftop.games.spires.rules.talents.bases import OnceAGame
from clifftop.games.spires.rules.turn import Turn


class Stiltwalker(OnceAGame):
    name = "stiltwalker"
    classic = "bellerophon"
    title = term("talent", "Stiltwalker")
    power = msg("Once in the game, may move up two levels.")
    ruling = msg("A move from level 1 to level 3 wins. Only a move of two levels spends the power.")
    glyph = "M10 4a2 2 0 104 0 2 2 0 10-4 0M7 8h10M12 6v5l-4 4M12 11l4 4M7 7v15M17 7v15"
    example = Example("00000/00000/00200/00000/00000", "a5,b2", "e1,e5", "b2-c3+d4")

    def highest_rise(self, turn: Turn, target: Square) -> int:
        return 1 if turn.memory.spent else 2

    def spends(self, turn: Turn) -> bool:
        return any(move.rise > 1 for move in turn.moves)

    def prompt(self, turn: Turn) -> Words | None:
        squares = self.destinations(turn) if turn.last == "select" else ()
        if all(turn.rise(turn.builder, at) < 2 or self.refuse_move(turn, at) for at in squares):
            return None
        return msg("Tap a gold square to move there. Going up two levels spends your power.")
