"""What the talents have on the board."""

from collections.abc import Iterable

from clifftop.games.spires.models import Look, Token
from clifftop.games.spires.rules import memory as kept
from clifftop.games.spires.rules.memory import BLANK, Memory
from clifftop.games.spires.rules.squares import NAMES, Square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.turn import Turn

# A talent that keeps one of these, or has a button for one, is shown with a compass.
POINTS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


def tokens(state: SpiresState, turn: Turn) -> list[Token]:
    """Both talents' tokens, as far as `turn` has come."""
    memories = state.by_side((turn.memory, turn.rival_memory))
    builders = state.by_side((turn.own, turn.rivals))
    return [
        {
            "talent": talent.name,
            "seat": seat,
            "square": NAMES[token.square],
            "label": token.label,
            "figure": token.figure,
            "look": look_of(talent, memories[seat], token.square),
        }
        for seat, talent in enumerate(map(state.talent_of, (0, 1)))
        if memories[seat] != BLANK
        for token in _own_tokens(talent, memories[seat], builders[seat], turn)
    ]


def look_of(talent: Talent, memory: Memory, square: Square) -> Look:
    if memory.spent:
        return "spent"
    if square in talent.closes(memory, to_rival=False):
        return "statue"
    return "seal" if square in talent.closes(memory, to_rival=True) else "badge"


def barred(state: SpiresState) -> str | None:
    memories = (state.talent_of(seat).write_memory(state.memories[seat]) for seat in (0, 1))
    return next((text for text in memories if text in POINTS), None)


def _own_tokens(
    talent: Talent, memory: Memory, builders: tuple[Square, ...], turn: Turn
) -> Iterable[kept.Token]:
    if memory.spent and (status := talent.status(memory, turn.board)):
        return [kept.Token(square, status) for square in builders]
    return talent.tokens(memory, builders)
