"""What a talent keeps between turns, and how that is shown."""

import re
from typing import Literal, NamedTuple

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg
from clifftop.core.text import quote
from clifftop.games.spires.rules.squares import NAMES, Square, read_square

Kept = Literal["number", "mark", "squares", "spent"]


class Memory(NamedTuple):
    """One shape serves every talent, so that the engine and the adapters need to know none."""

    number: int = 0
    mark: Square | None = None  # one of its own builders; the mark follows it
    squares: frozenset[Square] = frozenset()
    spent: bool = False  # a once-a-game power


BLANK = Memory()


class Token(NamedTuple):
    """A talent's badge on a square, or a `figure` in place of the badge."""

    square: Square
    label: Words  # for a screen reader
    figure: int | None = None


def write_memory(memory: Memory) -> str:
    """What goes in the brackets after a talent's name."""
    if memory.spent:
        return "used"
    squares = memory.squares if memory.mark is None else {memory.mark}
    return "+".join(sorted(NAMES[square] for square in squares)) or str(memory.number)


def read_memory(kept: Kept, text: str) -> Memory:
    if kept == "mark":
        return Memory(mark=read_square(text))
    if kept == "squares":
        return Memory(squares=frozenset(map(read_square, text.split("+"))))
    if kept == "spent":
        if text != "used":
            raise InvalidInput(
                msg("A spent power is written [used], not {text}.", text=quote(text))
            )
        return Memory(spent=True)
    if not re.fullmatch("[0-9]{1,9}", text):
        raise InvalidInput(
            msg("This talent keeps a whole number, such as [2], not {text}.", text=quote(text))
        )
    return Memory(number=int(text))
