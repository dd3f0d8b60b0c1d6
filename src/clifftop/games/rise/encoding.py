"""Rise as numbers, for learning libraries. A tile's slot is its place in order of (q, r)."""

from collections.abc import Sequence

from clifftop.core.board.hexes import write_cell
from clifftop.core.encoding import free_cell_numbers, padded
from clifftop.core.steps import Step
from clifftop.games.rise.rules.ruleset import ACTIONS as ACTIONS_IN_A_TURN
from clifftop.games.rise.rules.ruleset import MOST_TILES
from clifftop.games.rise.rules.state import RiseState

_ON_TILES = ("place", "select", "move", "jump", "offer", "strike", "drop")
_BUTTONS = ("strike", "drop", "pass")
_FIRST_TILE = len(_ON_TILES) * MOST_TILES
_FIRST_BUTTON = _FIRST_TILE + 6 * MOST_TILES
_ROW = 8

ACTIONS = _FIRST_BUTTON + len(_BUTTONS)
OBSERVATION_SIZE = MOST_TILES * _ROW + 9


def most_taps(start: RiseState) -> int:
    """No game is longer. A strike or a drop takes four."""
    return 4 * ACTIONS_IN_A_TURN * start.ruleset.last_turn


def actions(state: RiseState, steps: Sequence[Step]) -> list[int]:
    tiles = sorted(state.tiles)
    slots, free = (
        {write_cell(cell): slot for slot, cell in enumerate(tiles)},
        free_cell_numbers(tiles),
    )

    def action(step: Step) -> int:
        if step.target is None:
            return _FIRST_BUTTON + _BUTTONS.index(step.text)
        if step.kind == "tile":
            return _FIRST_TILE + free[step.target]
        return _ON_TILES.index(step.kind) * MOST_TILES + slots[step.target]

    return [action(step) for step in steps]


def observation(state: RiseState, seat: int, taps: Sequence[Step]) -> list[int]:
    layers = {(tower.cell, tower.owner): tower.layers for tower in state.towers}
    tapped, sides = {step.target for step in taps}, (seat, 1 - seat)
    rows = [
        (
            *(1, *cell),
            *(cell in state.workers[side] for side in sides),
            *(layers.get((cell, side), 0) for side in sides),
            write_cell(cell) in tapped,
        )
        for cell in sorted(state.tiles)
    ]
    return [
        *padded(rows, MOST_TILES, _ROW),
        *(state.supply(side) for side in sides),
        *(seat, state.to_move == seat, state.actions_left, state.turn, state.turns_to_draw),
        *(any(step.text == kind for step in taps) for kind in _BUTTONS[:2]),
    ]
