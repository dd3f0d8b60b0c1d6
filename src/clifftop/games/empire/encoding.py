"""Empire as numbers, for learning libraries.

Tiles and spaces are numbered as they were laid, and seats from the observer's own.
"""

import functools
from collections.abc import Sequence
from itertools import accumulate

from clifftop.core.encoding import free_cell_numbers, padded
from clifftop.core.hexes import write_cell
from clifftop.core.ruleset import FIRST_RULES
from clifftop.core.steps import Step
from clifftop.games.empire.rules.cards import COLOURS
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.released import RULESETS
from clifftop.games.empire.rules.ruleset import EmpireRuleset
from clifftop.games.empire.rules.state import EmpireState

_SEATS = 4
_BUTTONS = ("draw", "discover", "end", "pass", "decline", "allow", "ward")
_QUESTIONS = ("setup", "rebuild", "settle", "action", "play", "lay", "instant", "answer", "discard")
_DIFFICULTIES = ("beginner", "standard", "hardcore")


@functools.cache
def _first_actions(ruleset: EmpireRuleset) -> dict[str, int]:
    """The number at which each kind of action starts."""
    sizes = {
        "space": ruleset.most_spaces,
        "cell": 6 * ruleset.most_tiles,
        "rotation": 6,
        "card": len(ruleset.different_cards),
        "deck": len(COLOURS),
        "seat": _SEATS,
    }
    return dict(zip([*sizes, "button"], accumulate(sizes.values(), initial=0), strict=True))


def action_count(ruleset: EmpireRuleset) -> int:
    return _first_actions(ruleset)["button"] + len(_BUTTONS)


def observation_size(ruleset: EmpireRuleset) -> int:
    cards = len(ruleset.different_cards)
    return 6 * ruleset.most_spaces + 6 * ruleset.most_tiles + 5 * _SEATS + 4 * cards + 15


ACTIONS = action_count(RULESETS[FIRST_RULES])
OBSERVATION_SIZE = observation_size(RULESETS[FIRST_RULES])


def actions(state: EmpireState, steps: Sequence[Step]) -> list[int]:
    first = _first_actions(state.ruleset)
    numbers = {
        "space": {str(space): number for number, space in enumerate(state.land.adjacent)},
        "cell": free_cell_numbers(state.land.by_cell),
        "card": {str(card): number for number, card in enumerate(state.ruleset.different_cards)},
        "deck": {colour: number for number, colour in enumerate(COLOURS)},
        "seat": {f"seat {seat}": (seat - state.decider) % state.players for seat in state.seats_in},
    }

    def action(step: Step) -> int:
        if step.kind == "rotation":
            return first["rotation"] + int(step.text)
        if step.target is None:
            return first["button"] + _BUTTONS.index(step.kind)
        kind = "card" if step.kind == "instant" else step.kind
        return first[kind] + numbers[kind][step.target]

    return [action(step) for step in steps]


def observation(state: EmpireState, seat: int, taps: Sequence[Step]) -> list[int]:
    ruleset, land, attack, revealed = state.ruleset, state.land, state.attack, state.revealed
    seats = [(seat + offset) % state.players for offset in range(state.players)]
    slots = {write_cell(cell): slot for slot, cell in enumerate(land.by_cell)}
    spaces = []
    for space in land.adjacent:
        tower = state.tower_on.get(space)
        built = (seats.index(tower.owner) + 1, tower.level) if tower else (0, 0)
        aimed_at = attack is not None and attack.space == space
        spaces.append((1, slots[write_cell(space.cell)], space.part, *built, aimed_at))
    tiles = [
        (1, *cell, COLOURS.index(face.colour), face.boost, turn) for cell, face, turn in land.tiles
    ]
    players = [
        (n not in state.out, n == state.active, *map(state.backs(n).count, COLOURS)) for n in seats
    ]
    heaps = (state.hands[seat], sum(state.piles, ()), state.instants, state.spent)
    return [
        *padded(spaces, ruleset.most_spaces, 6),
        *padded(tiles, ruleset.most_tiles, 6),
        *padded(players, _SEATS, 5),
        *(heap.count(card) for heap in heaps for card in ruleset.different_cards),
        *(*map(len, state.decks), len(state.stack), state.round, seats.index(state.first)),
        _DIFFICULTIES.index(state.difficulty),
        -1 if state.result else _QUESTIONS.index(question(state)),
        *((COLOURS.index(revealed.colour) + 1, revealed.boost) if revealed else (0, 0)),
        *(
            (ruleset.attacks.index(attack.kind) + 1, seats.index(attack.victim))
            if attack
            else (0, 0)
        ),
        *(state.to_move == seat, state.phase == "draw"),
        actions(state, taps)[0] if taps else -1,
    ]
