from collections.abc import Iterable

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg, plural, term
from clifftop.core.text import quote
from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.memory import Memory, Token, read_memory, write_memory
from clifftop.games.spires.rules.squares import NAMES, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn

_SEALS = 3


class Notary(Talent):
    name = "notary"
    classic = "clio"
    title = term("talent", "Notary")
    power = msg(
        "Puts a seal on each of the first three tiers that it builds. The rival treats those"
        " squares as capped."
    )
    ruling = msg(
        "The Notary moves and builds there freely, and no rival’s power can shift, remove, jump,"
        " trap or lower a builder on a seal. Building on a seal destroys it."
    )
    glyph = (
        "M6 9a6 6 0 1012 0A6 6 0 106 9M10 9a2 2 0 104 0 2 2 0 10-4 0M8.500 14L7 21l5-2 5 2-1.500-7"
    )
    example = Example("00000/00000/00000/00000/00000", "a5,b2", "d3,e1", "b2-c3+d4")

    keeps = "squares"  # and in `number` the seals spent, so that the default is blank
    memory_title = term("the Notary’s wax seals", "Seals")

    def read_memory(self, text: str) -> Memory:
        in_hand, colon, sealed = text.partition(":")
        if in_hand not in map(str, range(_SEALS + 1)):
            raise InvalidInput(
                msg(
                    "The Notary has 0 to 3 seals in hand, and then any on the board, such as"
                    " [1:a1+b2], not {text}.",
                    text=quote(text),
                )
            )
        memory = read_memory("squares", sealed) if colon else Memory()
        return memory._replace(number=_SEALS - int(in_hand))

    def write_memory(self, memory: Memory) -> str:
        sealed = f":{write_memory(memory)}" if memory.squares else ""
        return f"{_SEALS - memory.number}{sealed}"

    def refuse_position(self, turn: Turn) -> Words | None:
        if len(turn.memory.squares) > turn.memory.number:
            return msg("The Notary has three seals in all, in hand and on the board.")
        for at in sorted(turn.memory.squares):
            if at in turn.board.caps or not turn.board.heights[at]:
                return msg("A seal lies on a tier with no cap, and {at} has none.", at=NAMES[at])
            if at in turn.rivals:
                return msg("A rival stands on the Notary’s seal on {at}.", at=NAMES[at])
        return None

    def closes(self, memory: Memory, *, to_rival: bool) -> frozenset[Square]:
        return memory.squares if to_rival else frozenset()

    def why_closed(self, square: Square) -> Words:
        return msg("The Notary’s seal closes {at} to you.", at=NAMES[square])

    def status(self, memory: Memory, board: Board) -> Words:
        return plural("{count} seal in hand", "{count} seals in hand", _SEALS - memory.number)

    def tokens(self, memory: Memory, builders: tuple[Square, ...]) -> Iterable[Token]:
        return [Token(square, msg("the Notary’s seal")) for square in sorted(memory.squares)]

    def afterwards(self, turn: Turn) -> Turn:
        (site,), (spent, _, sealed, _) = turn.builds, turn.memory
        if spent < _SEALS and site not in turn.board.caps:
            return turn._replace(memory=Memory(number=spent + 1, squares=sealed | {site}))
        return turn._replace(memory=Memory(number=spent, squares=sealed - {site}))

    def prompt(self, turn: Turn) -> Words | None:
        if not turn.moves or turn.memory.number == _SEALS:
            return None
        return msg("Tap a violet square to build there. A new tier takes one of your seals.")

    def tell(self, turn: Turn, player: Words) -> Words | None:
        if turn.memory == turn.opening.memory:
            return None
        if (site := turn.builds[0]) in turn.memory.squares:
            return msg("{player} sealed {at}.", player=player, at=NAMES[site])
        return msg("The seal on {at} is gone.", at=NAMES[site])
