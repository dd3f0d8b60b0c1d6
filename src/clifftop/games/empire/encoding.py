"""Empire as numbers, for learning libraries.

Tiles and spaces are numbered as they were laid, and seats from the observer's own.
"""

from collections.abc import Sequence
from itertools import accumulate

from clifftop.core.board.hexes import write_cell
from clifftop.core.encoding import free_cell_numbers, padded
from clifftop.core.ruleset import FIRST_RULES
from clifftop.core.steps import Step
from clifftop.games.empire.rules.cards import COLOURS, Cards
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.position import LAST_ROUND
from clifftop.games.empire.rules.ruleset import MOST_DIFFERENT_CARDS, MOST_SPACES
from clifftop.games.empire.rules.state import EmpireState

_SEATS = 4
_BUTTONS = ("draw", "discover", "end", "pass", "decline", "allow", "ward")
_QUESTIONS = ("setup", "rebuild", "settle", "action", "play", "lay", "instant", "answer", "discard")
_DIFFICULTIES = ("beginner", "standard", "hardcore")


class _Encoding:
    """With room for so many spaces, tiles and different cards."""

    def __init__(self, spaces: int, tiles: int, cards: int) -> None:
        self._spaces, self._tiles, self._cards = spaces, tiles, cards
        sizes = {
            "space": spaces,
            "cell": 6 * tiles,
            "rotation": 6,
            "card": cards,
            "deck": len(COLOURS),
            "seat": _SEATS,
            "button": len(_BUTTONS),
        }
        # The number at which each kind of action starts.
        self._first = dict(zip(sizes, accumulate(sizes.values(), initial=0), strict=False))
        self.ACTIONS = sum(sizes.values())
        self.OBSERVATION_SIZE = 6 * spaces + 6 * tiles + 5 * _SEATS + 4 * cards + 15

    def actions(self, state: EmpireState, steps: Sequence[Step]) -> list[int]:
        first = self._first
        numbers = {
            "space": {str(space): number for number, space in enumerate(state.land.adjacent)},
            "cell": free_cell_numbers(state.land.by_cell),
            "card": {
                str(card): number for number, card in enumerate(state.ruleset.different_cards)
            },
            "deck": {colour: number for number, colour in enumerate(COLOURS)},
            "seat": {
                f"seat {seat}": (seat - state.decider) % state.players for seat in state.seats_in
            },
        }

        def action(step: Step) -> int:
            if step.kind == "rotation":
                return first["rotation"] + int(step.text)
            if step.target is None:
                return first["button"] + _BUTTONS.index(step.kind)
            kind = "card" if step.kind == "instant" else step.kind
            return first[kind] + numbers[kind][step.target]

        return [action(step) for step in steps]

    def observation(self, state: EmpireState, seat: int, taps: Sequence[Step]) -> list[int]:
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
            (1, *cell, COLOURS.index(face.colour), face.boost, turn)
            for cell, face, turn in land.tiles
        ]
        players = [
            (n not in state.out, n == state.active, *map(state.backs(n).count, COLOURS))
            for n in seats
        ]
        heaps = (state.hands[seat], sum(state.piles, ()), state.instants, state.spent)
        return [
            *padded(spaces, self._spaces, 6),
            *padded(tiles, self._tiles, 6),
            *padded(players, _SEATS, 5),
            *(count for heap in heaps for count in self._counts(heap, ruleset.different_cards)),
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
            self.actions(state, taps)[0] if taps else -1,
        ]

    def _counts(self, heap: Cards, cards: Cards) -> list[int]:
        return [*map(heap.count, cards), *[0] * (self._cards - len(cards))]


# The first rules' numbers never change. Those of `WIDE` have room for any ruleset.
_RELEASED = _Encoding(spaces=62, tiles=34, cards=22)
WIDE = _Encoding(spaces=MOST_SPACES, tiles=MOST_SPACES, cards=MOST_DIFFERENT_CARDS)

ACTIONS, OBSERVATION_SIZE = _RELEASED.ACTIONS, _RELEASED.OBSERVATION_SIZE
actions, observation = _RELEASED.actions, _RELEASED.observation


def most_taps(start: EmpireState) -> int:
    """No game is as long. A turn takes 8 taps at most, and 4 more for each card that is drawn.

    A turn brings 7 cards at most, and a tower that is destroyed and started again on a boost gives
    one card for two, which makes 14. Two more rounds cover the set-up and each boost's first card.
    """
    return (8 + 4 * 14) * start.players * (LAST_ROUND + 2)


def outgrows(state: EmpireState) -> bool:
    return state.ruleset.number != FIRST_RULES
