"""The text of a position: CELLS TURN ACTIONS PROGRESS JUMPED [FORFEIT]."""

import re

from clifftop.core.errors import InvalidInput
from clifftop.core.hexes import Cell, are_connected, read_cell, write_cell
from clifftop.core.state import FORFEIT_REASONS, Result
from clifftop.core.text import quote, tidy_position
from clifftop.games.rise.rules.pieces import LAST_TURN, TILES, TOWERS, WORKERS, Tower
from clifftop.games.rise.rules.state import RiseState

_SIDES = "et"
_EXAMPLE = "0,0e/1,0/2,0t 3 2 2 0,0"
_TILE = re.compile(r"([^et]+)(?:([et])([123])?)?")
_FIELDS = re.compile(
    r"(\S+) ([0-9]{1,3}) ([012]) ([0-9]{1,3}) ([0-9]{1,2}),([0-9]{1,2})"
    rf"(?: ({'|'.join(FORFEIT_REASONS)}):([et]))?"
)
_FARTHEST = 900  # so that every cell that can follow is still three digits


def write_position(state: RiseState) -> str:
    marks = {cell: _SIDES[seat] for seat in (0, 1) for cell in state.workers[seat]}
    marks |= {tower.cell: f"{_SIDES[tower.owner]}{tower.layers}" for tower in state.towers}
    cells = "/".join(write_cell(cell) + marks.get(cell, "") for cell in sorted(state.tiles))
    text = f"{cells} {state.turn} {state.actions_left} {state.last_progress}"
    text += f" {state.jumped[0]},{state.jumped[1]}"
    if state.verdict is not None:
        text += f" {state.verdict.reason}:{_SIDES[state.verdict.winner == 0]}"
    return text


def parse(text: str) -> RiseState:
    fields = _FIELDS.fullmatch(re.sub(r" ?([,/:]) ?", r"\1", tidy_position(text)))
    if fields is None:
        raise InvalidInput(
            "A Rise position gives the cells, the turn, the actions left, the last turn with"
            f" progress and the workers jumped, such as '{_EXAMPLE}'."
        )
    tiles, workers, towers = _read_cells(fields[1])
    turn, actions_left, last_progress, ember_lost, tide_lost = map(int, fields.group(2, 3, 4, 5, 6))
    state = RiseState(
        frozenset(tiles),
        (frozenset(workers[0]), frozenset(workers[1])),
        tuple(sorted(towers)),
        (ember_lost, tide_lost),
        turn,
        actions_left,
        last_progress,
        Result(1 - _SIDES.index(fields[8]), fields[7]) if fields[7] else None,
    )
    if (reason := _wrong_board(state) or _wrong_turn(state)) is not None:
        raise InvalidInput(reason)
    return state


def _read_cells(text: str) -> tuple[set[Cell], tuple[list[Cell], list[Cell]], list[Tower]]:
    tiles: set[Cell] = set()
    workers: tuple[list[Cell], list[Cell]] = ([], [])
    towers = []
    for part in text.split("/"):
        if (match := _TILE.fullmatch(part)) is None:
            raise InvalidInput(
                f"Cannot read the cell {quote(part)}. Write 1,0 for a tile, 1,0e for a worker of"
                " Ember’s on it, and 1,0t2 for a tower of Tide’s with two layers."
            )
        cell = read_cell(match[1])
        if cell in tiles:
            raise InvalidInput(f"The cell {write_cell(cell)} is listed twice.")
        tiles.add(cell)
        if match[3]:
            towers.append(Tower(cell, _SIDES.index(match[2]), int(match[3])))
        elif match[2]:
            workers[_SIDES.index(match[2])].append(cell)
    return tiles, workers, towers


def _wrong_board(state: RiseState) -> str | None:
    if len(state.tiles) > TILES:
        return f"There are {TILES} tiles, and this position has {len(state.tiles)}."
    if not are_connected(state.tiles):
        return "The tiles must all be joined."
    if min(max(map(abs, cell)) for cell in state.tiles) > _FARTHEST:
        return f"The tiles must lie within {_FARTHEST} cells of 0,0."
    for seat in (0, 1):
        if state.supply(seat) < 0:
            return f"A player has {WORKERS} workers, those jumped included."
        if len(state.towers_of(seat)) > TOWERS:
            return f"A player has {TOWERS} towers."
    for tower in state.new_towers():
        return f"The empty cell {write_cell(tower.cell)} is ringed, so it would have a tower."
    return None


def _wrong_turn(state: RiseState) -> str | None:
    if not 1 <= state.turn <= LAST_TURN or state.last_progress > state.turn:
        return f"The turn is from 1 to {LAST_TURN}, and the last progress is no later."
    if state.turns_to_draw < 1:
        return "The game would have been drawn before this turn."
    if state.result == Result(None, "stalemate") and state.turns_to_draw > 1:
        return "A turn that goes on has 1 or 2 actions left."
    return None
