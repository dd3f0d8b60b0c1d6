"""Turns the rules' states into the engine's positions, and back."""

from collections.abc import Iterable
from dataclasses import replace

from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.position import (
    MARK_SHIFT,
    STATE_SHIFT,
    UNLIMITED,
    Position,
)
from clifftop.games.spires.engine.roster import NAMES
from clifftop.games.spires.rules.memory import Memory
from clifftop.games.spires.rules.squares import SQUARES, Square
from clifftop.games.spires.rules.state import SpiresState


def _bitboard(squares: Iterable[Square]) -> int:
    return sum(1 << square for square in squares)


def squares_of(bitboard: int) -> tuple[Square, ...]:
    return tuple(square for square in SQUARES if bitboard >> square & 1)


def box_of(state: SpiresState) -> int:
    if state.unlimited:
        return UNLIMITED
    # The board has no room for more than 25 of a kind. A box with none at all is not UNLIMITED.
    counts = bytes(min(count, len(SQUARES)) for count in state.ruleset.box)
    return int.from_bytes(counts, "little") | 1 << 32


def _talent_word(state: SpiresState, seat: int) -> int:
    """The talent's state is its number, or 1 once spent, or its squares with a number above."""
    number, mark, squares, spent = state.memories[seat]
    if state.talent_of(seat).keeps == "squares":
        number = number << len(SQUARES) | _bitboard(squares)
    marked = 0 if mark is None else 1 << mark
    return NAMES.index(state.talents[seat]) | marked << MARK_SHIFT | (number | spent) << STATE_SHIFT


def _memory(state: SpiresState, seat: int, word: int | None) -> Memory:
    kept = (word or 0) >> STATE_SHIFT
    match state.talent_of(seat).keeps:
        case "squares":
            return Memory(kept >> len(SQUARES), squares=frozenset(squares_of(kept)))
        case "spent":
            return Memory(spent=bool(kept))
    return Memory(kept, next(iter(squares_of((word or 0) >> MARK_SHIFT & BOARD)), None))


def position_of(state: SpiresState) -> Position:
    seats = (state.side, 1 - state.side)
    one, two, three = (_bitboard(at for at in SQUARES if state.heights[at] > n) for n in range(3))
    own, rivals = (_bitboard(state.builders[seat]) for seat in seats)
    talent, rival = (_talent_word(state, seat) if any(state.talents) else None for seat in seats)
    caps, no_climb = _bitboard(state.caps), int(state.no_climb)
    return Position(one, two, three, caps, own, rivals, no_climb, box_of(state), talent, rival)


def state_after(state: SpiresState, child: Position) -> SpiresState:
    """The state for the position one turn after `state`. An end of the game is not marked."""
    levels = child.level_1, child.level_2, child.level_3
    own = _memory(state, state.side, child.rival_talent)
    rival = _memory(state, 1 - state.side, child.talent)
    return replace(
        state,
        heights=tuple(sum(level >> square & 1 for level in levels) for square in SQUARES),
        caps=frozenset(squares_of(child.caps)),
        builders=state.by_side((squares_of(child.rivals), squares_of(child.own))),
        memories=state.by_side((own, rival)),
        side=1 - state.side,
        no_climb=bool(child.no_climb),
    )


def move_reaching(state: SpiresState, child: Position) -> str:
    """The rules' spelling of a turn that does not win."""
    move = state.move_reaching(state_after(state, child))
    if move is None:
        raise RuntimeError(f"The engine chose a turn that the rules forbid in {state}.")
    return move
