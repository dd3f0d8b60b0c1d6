"""A position as a picture, with only what its viewer may know."""

from statistics import fmean
from typing import TYPE_CHECKING

from clifftop.core import drawing
from clifftop.core.drawing import SEAT_CODES, SEAT_FILLS, SEAT_LETTERS, painted
from clifftop.core.hexes import centre, write_cell
from clifftop.games.empire.rules.land import SPACE_LETTERS, Space
from clifftop.games.empire.rules.legality import question

if TYPE_CHECKING:
    from clifftop.games.empire.rules.state import EmpireState

_LAND_CODES = {"yellow": "33", "blue": "36", "red": "31"}
_LAND_FILLS = {"yellow": "#f0cf6a", "blue": "#8fd3e0", "red": "#dd8a80"}


def _mark(state: "EmpireState", space: Space) -> str:
    tower = state.tower_on.get(space)
    if tower is None:
        return "*" if state.land.has_boost(space) else "."
    return f"{SEAT_LETTERS[tower.owner]}{tower.level}"


def as_text(state: "EmpireState", viewer: int | None, colour: bool) -> str:
    """Round each tile's name stand the letters of the spaces that own its six edges."""
    cells = {}
    for tile in state.land.tiles:
        code = _LAND_CODES[tile.face.colour]
        e, ne, nw, w, sw, se = (SPACE_LETTERS[tile.space_at(edge).part] for edge in range(6))
        marks = " ".join(SPACE_LETTERS[space.part] + _mark(state, space) for space in tile.spaces)
        rows = (f"{nw} ^ {ne}", f"{w} {write_cell(tile.cell):^7} {e}", marks, f"{sw} v {se}")
        cells[tile.cell] = [(row, "1" if row is marks else code) for row in rows]
    lines = drawing.hex_rows(cells, 14, colour)
    for seat in state.seats_in:
        cards = map(str, state.hands[seat]) if seat == viewer else state.backs(seat)
        tall = f"{SEAT_LETTERS[seat]} {len(state.tall_towers(seat))}/5"
        lines.append(
            f"{painted(tall, SEAT_CODES[seat], colour)}  cards: {', '.join(cards) or 'none'}"
        )
    if state.revealed:
        lines.append(f"Turned up: {state.revealed.colour}{' with a boost' * state.revealed.boost}.")
    lines += ["To resolve: " + ", ".join(map(str, state.instants))] if state.instants else []
    if state.attack:
        lines.append(f"{state.attack.kind.title()} is aimed at {state.attack.space or 'a hand'}.")
    lines += [] if state.result else [f"Round {state.round}: {question(state)}."]
    return "\n".join(lines)


def as_svg(state: "EmpireState") -> str:
    shapes = []
    for tile in state.land.tiles:
        size = 6 // len(tile.spaces)
        for space in tile.spaces:
            first = tile.rotation + space.part * size
            points = [drawing.corner(tile.cell, first + n) for n in range(size + (size < 6))]
            points += [centre(tile.cell)] if size == 2 else []
            middle = fmean(x for x, _ in points), fmean(y for _, y in points)
            shapes.append(drawing.polygon(points, _LAND_FILLS[tile.face.colour]))
            if tower := state.tower_on.get(space):
                shapes.append(
                    drawing.disc(middle, 0.3, SEAT_FILLS[tower.owner], _mark(state, space))
                )
            else:
                shapes.append(
                    drawing.label(middle, str(space) + "★" * state.land.has_boost(space), 0.22)
                )
    return drawing.picture(shapes, map(centre, state.land.by_cell), 1.1, 44)
