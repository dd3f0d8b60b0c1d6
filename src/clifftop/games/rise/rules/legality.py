"""Which actions the rules allow. `refuse` gives the rule that forbids one."""

from collections.abc import Iterator
from itertools import combinations

from clifftop.core.board.hexes import DIRECTIONS, Cell, neighbours, write_cell
from clifftop.core.messages import Words, msg, plural
from clifftop.games.rise.rules.actions import SACRIFICES, Action
from clifftop.games.rise.rules.position import Position


def placements(state: Position) -> list[Cell]:
    if state.supply(state.side) == 0:
        return []
    own = state.own
    return sorted(cell for cell in state.empty if not own or not own.isdisjoint(neighbours(cell)))


def steps_from(state: Position, worker: Cell) -> list[Cell]:
    return [cell for cell in neighbours(worker) if cell in state.empty]


def jumps_from(state: Position, worker: Cell) -> list[Cell]:
    q, r = worker
    return [
        landing
        for dq, dr in DIRECTIONS
        if (q + dq, r + dr) in state.rivals and (landing := (q + 2 * dq, r + 2 * dr)) in state.empty
    ]


def tile_sites(state: Position) -> list[Cell]:
    if state.tiles_left == 0 or _must_place(state):
        return []
    return sorted({cell for tile in state.tiles for cell in neighbours(tile)} - state.tiles)


def sacrifice_targets(state: Position, kind: str) -> list[Cell]:
    if not state.can_sacrifice:
        return []
    return sorted(state.rivals if kind == "strike" else state.empty)


def plain_actions(state: Position) -> Iterator[Action]:
    """Every action but the sacrifices and `pass`."""
    yield from (Action("place", (cell,)) for cell in placements(state))
    for worker in sorted(state.own):
        yield from (Action("move", (worker, cell)) for cell in steps_from(state, worker))
        yield from (Action("jump", (worker, cell)) for cell in jumps_from(state, worker))
    yield from (Action("tile", (cell,)) for cell in tile_sites(state))


def sacrifices(state: Position, kind: str) -> Iterator[Action]:
    for target in sacrifice_targets(state, kind):
        yield from (Action(kind, (*pair, target)) for pair in combinations(sorted(state.own), 2))


def spelled(state: Position) -> list[str]:
    """Every legal action. There can be thousands of sacrifices, so they are joined as text."""
    moves = [str(action) for action in plain_actions(state)]
    workers = [write_cell(cell) for cell in sorted(state.own)]
    for kind in SACRIFICES:
        targets = [write_cell(cell) for cell in sacrifice_targets(state, kind)]
        for first, second in combinations(workers, 2):
            moves += map(f"{kind} {first} {second} ".__add__, targets)
    return moves or ["pass"]


def _must_place(state: Position) -> bool:
    return not state.own and state.actions_left == 1 and bool(state.empty)


def refuse(state: Position, action: Action) -> Words | None:
    kind, cells = action
    if kind == "pass":
        is_stuck = spelled(state) == ["pass"]
        return None if is_stuck else msg("You may pass only when nothing else is legal.")
    if kind != "place" and _must_place(state):
        return msg("Your first worker must be placed in your first turn.")
    *workers, target = cells
    for worker in workers:
        if worker not in state.own:
            return msg("You have no worker on {cell}.", cell=write_cell(worker))
    if kind == "tile":
        return _refuse_tile(state, target)
    if kind in SACRIFICES:
        return _refuse_sacrifice(state, kind, workers, target)
    if target not in state.empty:
        return _why_not_empty(state, target)
    if kind == "move" and target not in steps_from(state, workers[0]):
        return msg("A worker can move only to a tile next to it.")
    if kind == "jump" and target not in jumps_from(state, workers[0]):
        return msg("A jump goes over a rival worker next to yours, to the tile straight beyond.")
    if kind == "place" and state.supply(state.side) == 0:
        return msg("You have no worker left to place.")
    if kind == "place" and target not in placements(state):
        return msg("A new worker must go next to one of your workers.")
    return None


def _refuse_tile(state: Position, target: Cell) -> Words | None:
    if state.tiles_left == 0:
        return plural(
            "The only tile has been laid.", "All {count} tiles have been laid.", state.ruleset.tiles
        )
    if target in state.tiles:
        return msg("There is already a tile on {cell}.", cell=write_cell(target))
    return None if target in tile_sites(state) else msg("A new tile must go next to another tile.")


def _refuse_sacrifice(state: Position, kind: str, pair: list[Cell], target: Cell) -> Words | None:
    if pair[0] == pair[1]:
        return msg("You must give up two different workers.")
    if not state.can_sacrifice:
        return plural(
            "A third worker of yours must stay on the board.",
            "{count} other workers of yours must stay on the board.",
            state.ruleset.workers_kept,
        )
    if target in sacrifice_targets(state, kind):
        return None
    if kind == "strike":
        return msg("There is no rival worker on {cell}.", cell=write_cell(target))
    return _why_not_empty(state, target)


def _why_not_empty(state: Position, cell: Cell) -> Words:
    if cell not in state.tiles:
        return msg("There is no tile on {cell}.", cell=write_cell(cell))
    if cell in state.own or cell in state.rivals:
        return msg("A worker needs an empty tile, and {cell} has a worker.", cell=write_cell(cell))
    return msg("A worker needs an empty tile, and {cell} has a tower.", cell=write_cell(cell))
