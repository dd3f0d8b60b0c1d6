from collections.abc import Hashable, Iterable

from clifftop.core.messages import Words, msg, plural, term
from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.memory import Memory, Token
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Banker(Talent):
    name = "banker"
    classic = "morpheus"
    title = term("talent", "Banker")
    power = msg("Earns one build each turn, and may save builds up to spend together.")
    ruling = msg(
        "After moving, the builder may use all, some or none of its builds, on the same square"
        " or on different ones. There is no limit to how many it saves."
    )
    glyph = "M5 7a7 3 0 1014 0A7 3 0 105 7v10a7 3 0 0014 0V7M5 12a7 3 0 0014 0"
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "e1,e5", "b2-c3+d3+b4+b4", "2")

    banned_with = ("banker",)
    ban_reason = msg("Two of them could keep a game going for ever.")

    keeps = "number"
    memory_title = msg("Builds saved")
    builds_commute = True
    stalls = True

    def status(self, memory: Memory, board: Board) -> Words:
        return _savings(memory)

    def tokens(self, memory: Memory, builders: tuple[Square, ...]) -> Iterable[Token]:
        saved = memory.number
        return [Token(square, _savings(memory), saved) for square in builders if saved]

    def refuse_building(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return super().refuse_building(turn)
        return None if _builds_left(turn) else msg("The Banker has no more builds saved.")

    def is_complete(self, turn: Turn) -> bool:
        return bool(turn.moves)

    def afterwards(self, turn: Turn) -> Turn:
        return turn._replace(memory=Memory(number=_builds_left(turn)))

    def progress(self, turn: Turn) -> Hashable:
        # The board shows how many builds were made.
        return turn.builder, bool(turn.moves)

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.moves:
            return None
        return plural(
            "You have {count} build. Tap a violet square, or end your turn to save it.",
            "You have {count} builds. Tap a violet square, or end your turn to save them.",
            _builds_left(turn),
        )

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if turn.victory or not turn.memory.number:
            return None
        return plural(
            "{player} has {count} build saved.",
            "{player} has {count} builds saved.",
            turn.memory.number,
            player=player,
        )


def _savings(memory: Memory) -> Words:
    return plural("{count} build saved", "{count} builds saved", memory.number)


def _builds_left(turn: Turn) -> int:
    return turn.memory.number + 1 - len(turn.builds)
