from collections.abc import Iterable

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.memory import Memory, Token
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Action, Turn


class Sculptor(Talent):
    name = "sculptor"
    classic = "europa"
    title = term("talent", "Sculptor")
    power = msg(
        "After building, may set its statue on a free square beside the builder that moved."
    )
    ruling = msg(
        "Both sides treat that square as capped until the statue is moved. It may be the square"
        " just built on."
    )
    glyph = "M9 6a3 3 0 106 0 3 3 0 10-6 0M6 14a6 5 0 0112 0zM10 14v4M14 14v4M7 18h10v3H7z"
    example = Example("00000/00010/00000/00000/00000", "a5,b2", "d3,e1", "b2-c3+b4@d4")

    keeps = "squares"
    memory_title = msg("Statue")
    use_label = msg("Set the statue")

    def refuse_position(self, turn: Turn) -> Words | None:
        if len(turn.memory.squares) > 1:
            return msg("The Sculptor has only one statue.")
        if taken := turn.memory.squares & {*turn.own, *turn.rivals, *turn.board.caps}:
            return msg(
                "The statue needs a square with no builder and no cap, and {at} is not one.",
                at=NAMES[min(taken)],
            )
        return None

    def closes(self, memory: Memory, *, to_rival: bool) -> frozenset[Square]:
        return memory.squares

    def why_closed(self, square: Square) -> Words:
        return msg("The Sculptor’s statue closes {at} to both sides.", at=NAMES[square])

    def status(self, memory: Memory, board: Board) -> Words | None:
        return None if memory.squares else msg("statue in hand")

    def tokens(self, memory: Memory, builders: tuple[Square, ...]) -> Iterable[Token]:
        return [Token(square, msg("the Sculptor’s statue")) for square in memory.squares]

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        squares = NEIGHBOURS[turn.builder] if turn.is_afterwards else ()
        return [at for at in squares if turn.is_free(at)]

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn._replace(memory=Memory(squares=frozenset({action.square})))

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.builds:
            return None
        return msg("Tap a square beside your builder to set the statue there, or end your turn.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if not turn.uses:
            return None
        return msg("{player} set the statue on {at}.", player=player, at=NAMES[turn.uses[0].square])
