"""Turns the rules' states into the engine's positions, and its turns into states."""

from collections.abc import Iterable
from dataclasses import replace

from clifftop.games.spires.engine.position import (
    BANS,
    BOARD,
    CAPS,
    FIRST_BUILD,
    LAST_BUILD,
    RIVALS,
    Position,
)
from clifftop.games.spires.rules.squares import SQUARES, Square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS

_NUMBERS = {name: number for number, name in enumerate((None, *TALENTS))}


def _bitboard(squares: Iterable[Square]) -> int:
    return sum(1 << square for square in squares)


def squares_of(bitboard: int) -> tuple[Square, ...]:
    return tuple(square for square in SQUARES if bitboard >> square & 1)


def position_of(state: SpiresState) -> Position:
    seats = (state.side, 1 - state.side)
    one, two, three = (_bitboard(at for at in SQUARES if state.heights[at] > n) for n in range(3))
    own, rivals = (_bitboard(state.builders[seat]) for seat in seats)
    talent, rival_talent = (
        _NUMBERS[state.talents[seat]] if any(state.talents) else None for seat in seats
    )
    flags = int(state.no_climb), int(state.unlimited)
    return Position(
        one, two, three, _bitboard(state.caps), own, rivals, *flags, talent, rival_talent
    )


def state_after(state: SpiresState, turn: int) -> SpiresState:
    """The state that `turn` leads to. A win is not marked."""
    board = state.board
    for field, cap in ((FIRST_BUILD, 0), (LAST_BUILD, turn & CAPS)):
        if (square := (turn >> field & 31) - 1) >= 0:
            board = board.built(square, bool(cap) or board.takes_cap(square))
    own, rivals = squares_of(turn & BOARD), squares_of(turn >> RIVALS & BOARD)
    return replace(
        state,
        heights=board.heights,
        caps=board.caps,
        builders=(rivals, own) if state.side else (own, rivals),
        side=1 - state.side,
        no_climb=bool(turn & BANS),
    )


def move_of(state: SpiresState, turn: int) -> str:
    """The rules' spelling of a turn that does not win."""
    move = state.move_to(state_after(state, turn))
    if move is None:
        raise RuntimeError(f"The engine chose a turn that the rules forbid in {state}.")
    return move
