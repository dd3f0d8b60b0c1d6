"""Which actions the rules allow. `refuse` gives the rule that forbids one."""

from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from clifftop.core.hexes import DIRECTIONS, Cell, neighbours, write_cell
from clifftop.games.rise.rules.actions import SACRIFICES, Action
from clifftop.games.rise.rules.pieces import FEWEST_TO_SACRIFICE, TILES

if TYPE_CHECKING:
    from clifftop.games.rise.rules.state import RiseState


def placements(state: "RiseState") -> list[Cell]:
    if state.supply(state.side) == 0:
        return []
    own = state.own
    return sorted(cell for cell in state.empty if not own or not own.isdisjoint(neighbours(cell)))


def steps_from(state: "RiseState", worker: Cell) -> list[Cell]:
    return [cell for cell in neighbours(worker) if cell in state.empty]


def jumps_from(state: "RiseState", worker: Cell) -> list[Cell]:
    q, r = worker
    return [
        landing
        for dq, dr in DIRECTIONS
        if (q + dq, r + dr) in state.rivals and (landing := (q + 2 * dq, r + 2 * dr)) in state.empty
    ]


def tile_sites(state: "RiseState") -> list[Cell]:
    if len(state.tiles) == TILES or _must_place(state):
        return []
    return sorted({cell for tile in state.tiles for cell in neighbours(tile)} - state.tiles)


def sacrifice_targets(state: "RiseState", kind: str) -> list[Cell]:
    if len(state.own) < FEWEST_TO_SACRIFICE:
        return []
    return sorted(state.rivals if kind == "strike" else state.empty)


def plain_actions(state: "RiseState") -> Iterator[Action]:
    """Every action but the sacrifices and `pass`."""
    yield from (Action("place", (cell,)) for cell in placements(state))
    for worker in sorted(state.own):
        yield from (Action("move", (worker, cell)) for cell in steps_from(state, worker))
        yield from (Action("jump", (worker, cell)) for cell in jumps_from(state, worker))
    yield from (Action("tile", (cell,)) for cell in tile_sites(state))


def sacrifices(state: "RiseState", kind: str) -> Iterator[Action]:
    for target in sacrifice_targets(state, kind):
        yield from (Action(kind, (*pair, target)) for pair in combinations(sorted(state.own), 2))


def spelled(state: "RiseState") -> list[str]:
    """Every legal action. There can be thousands of sacrifices, so they are joined as text."""
    moves = [str(action) for action in plain_actions(state)]
    workers = [write_cell(cell) for cell in sorted(state.own)]
    for kind in SACRIFICES:
        targets = [write_cell(cell) for cell in sacrifice_targets(state, kind)]
        for first, second in combinations(workers, 2):
            moves += map(f"{kind} {first} {second} ".__add__, targets)
    return moves or ["pass"]


def _must_place(state: "RiseState") -> bool:
    return not state.own and state.actions_left == 1 and bool(state.empty)


def refuse(state: "RiseState", action: Action) -> str | None:
    kind, cells = action
    if kind == "pass":
        return (
            None if spelled(state) == ["pass"] else "You may pass only when nothing else is legal."
        )
    if kind != "place" and _must_place(state):
        return "Your first worker must be placed in your first turn."
    *workers, target = cells
    for worker in workers:
        if worker not in state.own:
            return f"You have no worker on {write_cell(worker)}."
    if kind == "tile":
        return _refuse_tile(state, target)
    if kind in SACRIFICES:
        return _refuse_sacrifice(state, kind, workers, target)
    if target not in state.empty:
        return _why_not_empty(state, target)
    if kind == "move" and target not in steps_from(state, workers[0]):
        return "A worker moves to a cell next to it."
    if kind == "jump" and target not in jumps_from(state, workers[0]):
        return "A jump goes over a rival worker next to yours, to the cell straight beyond."
    if kind == "place" and state.supply(state.side) == 0:
        return "You have no worker left to place."
    if kind == "place" and target not in placements(state):
        return "A worker is placed next to one of your workers."
    return None


def _refuse_tile(state: "RiseState", target: Cell) -> str | None:
    if len(state.tiles) == TILES:
        return f"All {TILES} tiles have been laid."
    if target in state.tiles:
        return f"There is already a tile on {write_cell(target)}."
    return None if target in tile_sites(state) else "A tile is laid next to another."


def _refuse_sacrifice(state: "RiseState", kind: str, pair: list[Cell], target: Cell) -> str | None:
    if pair[0] == pair[1]:
        return "A sacrifice takes two different workers."
    if len(state.own) < FEWEST_TO_SACRIFICE:
        return "A third worker of yours must stay on the board."
    if target in sacrifice_targets(state, kind):
        return None
    if kind == "strike":
        return f"There is no rival worker on {write_cell(target)}."
    return _why_not_empty(state, target)


def _why_not_empty(state: "RiseState", cell: Cell) -> str:
    if cell not in state.tiles:
        return f"There is no tile on {write_cell(cell)}."
    occupant = "worker" if cell in state.own or cell in state.rivals else "tower"
    return f"A worker needs an empty cell, and {write_cell(cell)} has a {occupant}."
