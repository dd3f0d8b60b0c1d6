"""What a talent may keep between turns, as the position editor offers it."""

from collections.abc import Iterator
from contextlib import suppress

from clifftop.core.errors import InvalidInput
from clifftop.games.spires.models import Keeping
from clifftop.games.spires.presenter.tokens import look_of
from clifftop.games.spires.rules.memory import BLANK, Memory
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import Talent

_LARGEST = 20  # a larger number can still be typed as part of the position


def keeping(talent: Talent) -> Keeping | None:
    if talent.keeps is None:
        return None
    board, others = SpiresState().board, list(_states(talent))
    on_squares = talent.keeps in ("mark", "squares")
    return {
        "title": talent.memory_title,
        "states": [
            (talent.write_memory(memory) if memory != BLANK else "", status)
            for memory in ([BLANK, *others] if others else [])
            if (status := talent.status(memory, board))
        ],
        # One that counts its tokens can have as many on the board.
        "squares": max(len(others), 1) if on_squares else 0,
        "look": look_of(talent, Memory(squares=frozenset({0})), 0),
    }


def _states(talent: Talent) -> Iterator[Memory]:
    """Those without squares that it can write and read back, but for the default."""
    if talent.keeps == "spent":
        yield Memory(spent=True)
    with suppress(InvalidInput, IndexError):
        for number in range(1, _LARGEST + 1):
            yield talent.read_memory(talent.write_memory(Memory(number=number)))
