"""Empire as numbers, for learning libraries.

Tiles and spaces are numbered as they were laid, and seats from the observer's own.
"""

from collections.abc import Sequence

from clifftop.core.encoding import free_cell_numbers, padded
from clifftop.core.hexes import write_cell
from clifftop.core.steps import Step
from clifftop.games.empire.rules.cards import ALL_CARDS, ATTACKS, COLOURS
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.state import EmpireState

_SPACES, _TILES, _SEATS = 62, 34, 4
_CARDS = tuple(dict.fromkeys(ALL_CARDS))
_CARD_NUMBERS = {str(card): number for number, card in enumerate(_CARDS)}
_BUTTONS = ("draw", "discover", "end", "pass", "decline", "allow", "ward")
_QUESTIONS = ("setup", "rebuild", "settle", "action", "play", "lay", "instant", "answer", "discard")
_DIFFICULTIES = ("beginner", "standard", "hardcore")
_SIZES = {
    "space": _SPACES,
    "cell": 6 * _TILES,
    "rotation": 6,
    "card": len(_CARDS),
    "deck": 3,
    "seat": _SEATS,
}
_FIRST = {
    kind: sum(list(_SIZES.values())[:place]) for place, kind in enumerate([*_SIZES, "button"])
}

ACTIONS = _FIRST["button"] + len(_BUTTONS)
OBSERVATION_SIZE = 6 * _SPACES + 6 * _TILES + 5 * _SEATS + 4 * len(_CARDS) + 15


def actions(state: EmpireState, steps: Sequence[Step]) -> list[int]:
    numbers = {
        "space": {str(space): number for number, space in enumerate(state.land.adjacent)},
        "cell": free_cell_numbers(state.land.by_cell),
        "card": _CARD_NUMBERS,
        "deck": {colour: number for number, colour in enumerate(COLOURS)},
        "seat": {f"seat {seat}": (seat - state.decider) % state.players for seat in state.seats_in},
    }

    def action(step: Step) -> int:
        if step.kind == "rotation":
            return _FIRST["rotation"] + int(step.text)
        if step.target is None:
            return _FIRST["button"] + _BUTTONS.index(step.kind)
        kind = "card" if step.kind == "instant" else step.kind
        return _FIRST[kind] + numbers[kind][step.target]

    return [action(step) for step in steps]


def observation(state: EmpireState, seat: int, taps: Sequence[Step]) -> list[int]:
    land, attack, revealed = state.land, state.attack, state.revealed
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
        *padded(spaces, _SPACES, 6),
        *padded(tiles, _TILES, 6),
        *padded(players, _SEATS, 5),
        *(heap.count(card) for heap in heaps for card in _CARDS),
        *(*map(len, state.decks), len(state.stack), state.round, seats.index(state.first)),
        _DIFFICULTIES.index(state.difficulty),
        -1 if state.result else _QUESTIONS.index(question(state)),
        *((COLOURS.index(revealed.colour) + 1, revealed.boost) if revealed else (0, 0)),
        *((ATTACKS.index(attack.kind) + 1, seats.index(attack.victim)) if attack else (0, 0)),
        *(state.to_move == seat, state.phase == "draw"),
        actions(state, taps)[0] if taps else -1,
    ]
