"""The forms in which other programs write Spires."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.parts import Notation
from clifftop.core.text import tidy_position
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.moves import write_actions
from clifftop.games.spires.rules.santorini_positions import (
    is_position,
    read_position,
    winners_builders,
    write_position,
)
from clifftop.games.spires.rules.squares import NAMES, SQUARES
from clifftop.games.spires.rules.state import SpiresState

_MOST_LOW_CAPS = 3  # in one turn


def _move_to(state: SpiresState, position: str) -> str | None:
    with suppress(InvalidInput):
        if is_position(text := tidy_position(position)):
            return _win(state, text) or _leading_to(state, read_position(text))
    return None


def _win(state: SpiresState, text: str) -> str | None:
    """A winning step is known by where it ends: the rival may not be left as we leave it."""
    own = winners_builders(text, state.side)
    wins = state.winning_turns(state.side) if own else ()
    return next(
        (write_actions(win.actions) for win in wins if win.victory and win.own == own), None
    )


def _leading_to(state: SpiresState, child: SpiresState) -> str | None:
    if child.talents != state.talents:
        return None
    if state.phase == "place":
        return _placing(state, child)
    return _turn(state, child) if child.side != state.side or child.verdict else None


def _placing(state: SpiresState, child: SpiresState) -> str | None:
    mark, had = child.memories[state.side].mark, state.builders[state.side]
    new = sorted(set(child.builders[state.side]) - set(had), key=lambda at: at != mark)
    move = " ".join(f"p{NAMES[at]}" for at in new)
    with suppress(IllegalMove):
        if new and replace(state.play(move), unlimited=child.unlimited) == child:
            return move
    return None


def _turn(state: SpiresState, child: SpiresState) -> str | None:
    """`child` shows neither the supply nor what is under a cap."""
    new = sorted(child.caps - state.caps)
    caps_low = state.talent_of(state.side).builds_caps_anywhere and len(new) <= _MOST_LOW_CAPS
    lowest = (state.heights[at] if caps_low else TOP_LEVEL for at in new)
    for levels in product(*(range(level, TOP_LEVEL + 1) for level in lowest)):
        under = {at: state.heights[at] for at in state.caps} | dict(zip(new, levels, strict=True))
        heights = tuple(under.get(at, child.heights[at]) for at in SQUARES)
        goal = replace(child, heights=heights, unlimited=state.unlimited, ruleset=state.ruleset)
        if move := state.move_reaching(goal):
            return move
    return None


NOTATIONS = (Notation("santorini-ai", write_position, _move_to),)
