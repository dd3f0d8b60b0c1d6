"""Turns the rules' states and moves into the engine's."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.grid import wrapped
from clifftop.games.empire.engine import layout as at
from clifftop.games.empire.engine import table
from clifftop.games.empire.rules.cards import COLOURS, KINDS, Card
from clifftop.games.empire.rules.land import Face, Space
from clifftop.games.empire.rules.moves import Move, Site
from clifftop.games.empire.rules.state import EmpireState

_CARD_NUMBERS = {card: number for number, card in enumerate(at.CARDS)}


def _face(face: Face) -> int:
    return 2 * COLOURS.index(face.colour) + face.boost


def _space_numbers(state: EmpireState) -> dict[Space, int]:
    return {space: number for number, space in enumerate(state.land.adjacent)}


def load(state: EmpireState, chance: int) -> NDArray[Any]:
    """Two games: `state`, and room for a copy."""
    games = np.zeros(2, at.GAME)
    g, spaces = games[0], _space_numbers(state)
    g["players"], g["first"], g["round"] = state.players, state.first, state.round
    g["difficulty"] = at.DIFFICULTIES.index(state.difficulty)
    g["active"], g["phase"], g["chance"] = state.active, at.PHASES.index(state.phase), chance
    g["out"] = sum(1 << seat for seat in state.out)
    for cell, face, rotation in state.land.tiles:
        table.lay(g, wrapped(cell), _face(face), rotation)
    for space, owner, level in state.towers:
        g["owned"][owner] |= 1 << spaces[space]
        g["level_2"] |= (level >= 2) << spaces[space]
        g["level_3"] |= (level >= 3) << spaces[space]
    shared = {at.WAITING: state.instants, at.SPENT: state.spent, at.PILES: sum(state.piles, ())}
    for heap, cards in (dict(enumerate(state.hands)) | shared).items():
        g["sizes"][heap] = len(cards)
        for card, count in Counter(cards).items():
            g["counts"][heap, _CARD_NUMBERS[card]] = count
            g["held"][heap] |= 1 << _CARD_NUMBERS[card]
    for colour, deck in enumerate(state.decks):
        g["deck_sizes"][colour] = len(deck)
        g["decks"][colour, : len(deck)] = [_CARD_NUMBERS[card] for card in reversed(deck)]
    g["stack_size"] = len(state.stack)
    g["stack"][: len(state.stack)] = [_face(face) for face in reversed(state.stack)]
    g["revealed"], g["attack"] = _face(state.revealed) if state.revealed else at.NONE, at.NONE
    if state.attack:
        kind, victim, aimed_at, warded = state.attack
        g["attack"], g["victim"], g["warded"] = list(KINDS).index(kind), victim, warded
        g["attacked"] = spaces[aimed_at] if aimed_at else victim
    return games


def numbered_moves(state: EmpireState) -> dict[int, Move]:
    spaces = _space_numbers(state)
    return {_number(move, spaces): move for move in state.options}


def _number(move: Move, spaces: dict[Space, int]) -> int:
    verb, card, target = move
    if isinstance(target, Space):
        aim = spaces[target]
    elif isinstance(target, Site):
        aim = wrapped(target.cell) << 3 | target.rotation
    elif isinstance(target, Card):
        aim = _CARD_NUMBERS[target]
    elif isinstance(target, str):
        aim = COLOURS.index(target)
    elif target is None:
        aim = at.NOWHERE if verb in ("play", "resolve") else 0
    else:
        aim = target
    return at.VERBS.index(verb) | (_CARD_NUMBERS[card] if card else 0) << 4 | aim << 12
