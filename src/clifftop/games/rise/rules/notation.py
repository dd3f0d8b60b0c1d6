"""The text of a position: CELLS TURN ACTIONS PROGRESS JUMPED [FORFEIT] [RULES] [VARIANT]."""

import re
from typing import TypeVar

from clifftop.core.board.hexes import Cell, are_connected, read_cell, write_cell
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg, one_of, plural
from clifftop.core.ruleset import FIRST_RULES
from clifftop.core.state import FORFEIT_REASONS, Result
from clifftop.core.text import quote, tidy_position
from clifftop.games.rise.rules.position import Position, Tower
from clifftop.games.rise.rules.ruleset import CLASSIC, RULESETS, VARIANTS, RiseRuleset

P = TypeVar("P", bound=Position)

_SIDES = "et"
_EXAMPLE = "0,0e/1,0/2,0t 3 2 2 0,0"
_TILE = re.compile(r"([^et]+)(?:([et])([123])?)?")
_FIELDS = re.compile(
    r"(\S+) ([0-9]{1,3}) ([012]) ([0-9]{1,3}) ([0-9]{1,2}),([0-9]{1,2})"
    rf"(?: ({'|'.join(FORFEIT_REASONS)}):([et]))?(?: rules:([0-9]{{1,4}}))?"
    r"(?: variant:(\S+))?"
)
_FARTHEST = 900  # so that every cell that can follow is still three digits


def write_position(state: Position) -> str:
    marks = {cell: _SIDES[seat] for seat in (0, 1) for cell in state.workers[seat]}
    marks |= {tower.cell: f"{_SIDES[tower.owner]}{tower.layers}" for tower in state.towers}
    cells = "/".join(write_cell(cell) + marks.get(cell, "") for cell in sorted(state.tiles))
    text = f"{cells} {state.turn} {state.actions_left} {state.last_progress}"
    text += f" {state.jumped[0]},{state.jumped[1]}"
    if state.verdict is not None:
        text += f" {state.verdict.reason}:{_SIDES[state.verdict.winner == 0]}"
    if state.ruleset.number != FIRST_RULES:
        text += f" rules:{state.ruleset.number}"
    if state.ruleset.variant != CLASSIC:
        text += f" variant:{state.ruleset.variant}"
    return text


def read_position(text: str, kind: type[P]) -> P:
    fields = _FIELDS.fullmatch(re.sub(r" ?([,/:]) ?", r"\1", tidy_position(text)))
    if fields is None:
        raise InvalidInput(
            msg(
                "A Rise position gives the cells, the turn, the actions left, the last turn with"
                " progress and the workers jumped, such as '{example}'.",
                example=_EXAMPLE,
            )
        )
    tiles, workers, towers = _read_cells(fields[1])
    turn, actions_left, last_progress, ember_lost, tide_lost = map(int, fields.group(2, 3, 4, 5, 6))
    state = kind(
        _read_ruleset(fields[9]).varied(_read_variant(fields[10] or CLASSIC)),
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


def _read_ruleset(text: str | None) -> RiseRuleset:
    number = FIRST_RULES if text is None else int(text)
    if number not in RULESETS:
        raise InvalidInput(
            msg(
                "The rules of Rise are version {known}, not {number}.",
                known=one_of(RULESETS),
                number=number,
            )
        )
    return RULESETS[number]


def _read_variant(name: str) -> str:
    if name not in VARIANTS:
        raise InvalidInput(
            msg(
                "The variant is {variants}, not {given}.",
                variants=one_of(VARIANTS),
                given=quote(name),
            )
        )
    return name


def _read_cells(text: str) -> tuple[set[Cell], tuple[list[Cell], list[Cell]], list[Tower]]:
    tiles: set[Cell] = set()
    workers: tuple[list[Cell], list[Cell]] = ([], [])
    towers = []
    for part in text.split("/"):
        if (match := _TILE.fullmatch(part)) is None:
            raise InvalidInput(
                msg(
                    "Cannot read the cell {text}. Write 1,0 for a tile, 1,0e for a worker of"
                    " Ember’s on it, and 1,0t2 for a tower of Tide’s with two layers.",
                    text=quote(part),
                )
            )
        cell = read_cell(match[1])
        if cell in tiles:
            raise InvalidInput(msg("The cell {cell} is listed twice.", cell=write_cell(cell)))
        tiles.add(cell)
        if match[3]:
            towers.append(Tower(cell, _SIDES.index(match[2]), int(match[3])))
        elif match[2]:
            workers[_SIDES.index(match[2])].append(cell)
    return tiles, workers, towers


def _wrong_board(state: Position) -> Words | None:
    ruleset = state.ruleset
    if state.tiles_left < 0:
        return plural(
            "There is {count} tile, and this position has {laid}.",
            "There are {count} tiles, and this position has {laid}.",
            ruleset.tiles,
            laid=len(state.tiles),
        )
    if not are_connected(state.tiles):
        return msg("The tiles must all be joined.")
    if min(max(map(abs, cell)) for cell in state.tiles) > _FARTHEST:
        return plural(
            "The tiles must lie within {count} cell of 0,0.",
            "The tiles must lie within {count} cells of 0,0.",
            _FARTHEST,
        )
    for seat in (0, 1):
        if state.supply(seat) < 0:
            return plural(
                "A player has {count} worker, those jumped included.",
                "A player has {count} workers, those jumped included.",
                ruleset.workers,
            )
        if state.towers_left(seat) < 0:
            return plural(
                "A player has {count} tower.", "A player has {count} towers.", ruleset.towers
            )
    if any(tower.layers > ruleset.layers for tower in state.towers):
        return plural(
            "A tower has {count} layer at most.",
            "A tower has {count} layers at most.",
            ruleset.layers,
        )
    for tower in state.new_towers():
        return msg(
            "The empty tile {cell} is ringed, so it would have a tower.",
            cell=write_cell(tower.cell),
        )
    return None


def _wrong_turn(state: Position) -> Words | None:
    last = state.ruleset.last_turn
    if not 1 <= state.turn <= last or state.last_progress > state.turn:
        return msg(
            "The turn must be from 1 to {last}, and the last turn with progress cannot come"
            " after it.",
            last=last,
        )
    if state.turns_to_draw < 1:
        return msg("The game would have been drawn before this turn.")
    if state.result == Result(None, "stalemate") and state.turns_to_draw > 1:
        return msg("A turn that goes on has 1 or 2 actions left.")
    return None
