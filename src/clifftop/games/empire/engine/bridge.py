"""Turns the rules' states and moves into the engine's."""

import functools
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.engine.native.grid import wrapped
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, game, pieces
from clifftop.games.empire.rules.cards import COLOURS, Card
from clifftop.games.empire.rules.land import Face, Space
from clifftop.games.empire.rules.memory import SOMEBODY
from clifftop.games.empire.rules.moves import Move, Site
from clifftop.games.empire.rules.ruleset import EmpireRuleset
from clifftop.games.empire.rules.state import EmpireState


@functools.cache
def _card_numbers(ruleset: EmpireRuleset) -> dict[Card, int]:
    return {card: number for number, card in enumerate(ruleset.different_cards)}


@functools.cache
def _empty_game(ruleset: EmpireRuleset) -> NDArray[Any]:
    """One game, with nothing in it but its ruleset."""
    games = np.zeros(1, game.GAME)
    g, ward_colours = games[0], {ward.colour for ward in ruleset.wards}
    for card, number in _card_numbers(ruleset).items():
        effect = ruleset.effect(card)
        g["effects"][number] = codes.pack_effect(effect)
        g["copies"][number] = ruleset.cards.count(card)
        g["tally_of"][number] = codes.pack_tally(effect, card.colour)
        g["cards_of_colour"][COLOURS.index(card.colour)] |= 1 << number
        g["cards_that"][codes.DEEDS.index(effect.deed)] |= 1 << number
        g["ward_lookalikes"] |= (card.colour in ward_colours) << number
    return games


def _face(face: Face) -> int:
    return 2 * COLOURS.index(face.colour) + face.boost


def _space_numbers(state: EmpireState) -> dict[Space, int]:
    return {space: number for number, space in enumerate(state.land.adjacent)}


def load(state: EmpireState, chance: int) -> NDArray[Any]:
    """The games of a search, with `state` as their root."""
    games = _empty_game(state.ruleset).repeat(game.GAMES)
    g, spaces, numbers = games[game.ROOT], _space_numbers(state), _card_numbers(state.ruleset)
    g["players"], g["first"], g["round"] = state.players, state.first, state.round
    g["difficulty"] = codes.DIFFICULTIES.index(state.difficulty)
    g["active"], g["phase"], g["chance"] = state.active, codes.PHASES.index(state.phase), chance
    g["out"] = sum(1 << seat for seat in state.out)
    for cell, face, rotation in state.land.tiles:
        pieces.lay(g, wrapped(cell), _face(face), rotation)
    for space, owner, level in state.towers:
        g["owned"][owner] |= 1 << spaces[space]
        g["level_2"] |= (level >= 2) << spaces[space]
        g["level_3"] |= (level >= 3) << spaces[space]
    shared = {
        game.WAITING: state.instants,
        game.SPENT: state.spent,
        game.PILES: sum(state.piles, ()),
    }
    for heap, cards in (dict(enumerate(state.hands)) | shared).items():
        g["sizes"][heap] = len(cards)
        for card, count in Counter(cards).items():
            g["counts"][heap, numbers[card]] = count
            g["held"][heap] |= 1 << numbers[card]
    g["tallies"] = g["counts"] @ g["tally_of"]
    for colour, deck in enumerate(state.decks):
        g["deck_sizes"][colour] = len(deck)
        g["decks"][colour, : len(deck)] = [numbers[card] for card in reversed(deck)]
    g["stack_size"] = len(state.stack)
    g["stack"][: len(state.stack)] = [_face(face) for face in reversed(state.stack)]
    g["revealed"], g["attack"] = _face(state.revealed) if state.revealed else codes.NONE, codes.NONE
    if state.attack:
        kind, victim, aimed_at, warded = state.attack
        g["attack"] = codes.pack_effect(state.ruleset.effects[kind])
        g["victim"], g["warded"] = victim, warded
        g["attacked"] = spaces[aimed_at] if aimed_at else victim
    return games


def remember(s: Record, state: EmpireState) -> None:
    """Gives a search the decider's clues. Those that name a holder have to be dealt first."""
    numbers = _card_numbers(state.ruleset)
    clues = sorted(state.known_to(state.decider), key=lambda clue: clue.holder == SOMEBODY)
    s["clues"] = len(clues)
    for place, (_, card, holder) in enumerate(clues):
        s["clue_cards"][place], s["clue_holders"][place] = numbers[card], holder


def numbered_moves(state: EmpireState) -> dict[int, Move]:
    spaces, numbers = _space_numbers(state), _card_numbers(state.ruleset)
    return {_number(move, spaces, numbers): move for move in state.options}


def _number(move: Move, spaces: dict[Space, int], numbers: dict[Card, int]) -> int:
    verb, card, target = move
    if isinstance(target, Space):
        aim = spaces[target]
    elif isinstance(target, Site):
        aim = wrapped(target.cell) << codes.CELL_SHIFT | target.rotation
    elif isinstance(target, Card):
        aim = numbers[target]
    elif isinstance(target, str):
        aim = COLOURS.index(target)
    elif target is None:
        aim = codes.NOWHERE if verb in ("play", "resolve") else 0
    else:
        aim = target
    held = numbers[card] if card else 0
    return codes.VERBS.index(verb) | held << codes.CARD_SHIFT | aim << codes.TARGET_SHIFT
