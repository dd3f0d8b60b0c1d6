"""Turns the rules' states into the engine's positions, and its actions into the rules'."""

from collections.abc import Iterable

from clifftop.core.board.hexes import Cell, neighbours
from clifftop.engine.native.grid import CELLS, wrapped
from clifftop.engine.native.memory import Record, new_record
from clifftop.games.rise.engine import board
from clifftop.games.rise.engine.layout import ORDER_PER_Q, SEARCH
from clifftop.games.rise.engine.position import (
    KIND_MASK,
    KINDS,
    NO_TILE,
    SECOND,
    SOURCE,
    TARGET,
    Position,
)
from clifftop.games.rise.rules.actions import SACRIFICES, Action
from clifftop.games.rise.rules.state import RiseState

_FIELDS: dict[str, tuple[int, ...]] = {"place": (TARGET,), "tile": (TARGET,), "pass": ()}
_FIELDS |= dict.fromkeys(("move", "jump"), (SOURCE, TARGET))
_FIELDS |= dict.fromkeys(SACRIFICES, (SOURCE, SECOND, TARGET))
_NUMBERS = ("towers", "layers", "fewest_to_sacrifice", "last_turn", "quiet_turns", "deciding_turn")


def load(state: RiseState) -> tuple[Record, Position]:
    ruleset, tiles = state.ruleset, sorted(state.tiles)
    record = new_record(SEARCH)
    record["most_tiles"] = ruleset.tiles
    for name in _NUMBERS:
        record[name] = getattr(ruleset, name)
    record["tile_at"][:] = NO_TILE
    record["cell_of"][: len(tiles)] = [wrapped(cell) for cell in tiles]
    board.lay_tiles(record, len(tiles))
    record["order"][: len(tiles)] = [ORDER_PER_Q * q + r for q, r in tiles]
    bits = {cell: 1 << number for number, cell in enumerate(tiles)}

    def mask(cells: Iterable[Cell]) -> int:
        return sum(bits[cell] for cell in cells)

    own, rival = state.side, 1 - state.side
    return record, Position(
        own=mask(state.own),
        rivals=mask(state.rivals),
        own_towers=mask(tower.cell for tower in state.towers_of(own)),
        rival_towers=mask(tower.cell for tower in state.towers_of(rival)),
        nearly_finished=mask(
            tower.cell for tower in state.towers if tower.layers >= ruleset.layers - 1
        ),
        finished=mask(tower.cell for tower in state.towers if state.is_finished(tower)),
        own_unjumped=ruleset.workers - state.jumped[own],
        rival_unjumped=ruleset.workers - state.jumped[rival],
        tiles=len(tiles),
        actions_left=state.actions_left,
        turn=state.turn,
        last_progress=state.last_progress,
        key=0,
    )


def action_of(state: RiseState, action: int) -> Action:
    near = {wrapped(cell): cell for tile in state.tiles for cell in (tile, *neighbours(tile))}
    kind = KINDS[action & KIND_MASK]
    cells = [near[action >> field & CELLS - 1] for field in _FIELDS[kind]]
    return Action(kind, (*sorted(cells[:-1]), *cells[-1:]))
