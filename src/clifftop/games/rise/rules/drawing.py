"""A position as a picture. A worker is its side's letter, and a tower adds its layers."""

from clifftop.core.board import drawing
from clifftop.core.board.drawing import DIM, SEAT_CODES, SEAT_FILLS, SEAT_LETTERS
from clifftop.core.board.hexes import Cell, centre, write_cell
from clifftop.core.messages import Reader, msg, sentences
from clifftop.games.rise.rules.position import Position


def _pieces(state: Position) -> dict[Cell, tuple[int, str]]:
    workers = {cell: (seat, SEAT_LETTERS[seat]) for seat in (0, 1) for cell in state.workers[seat]}
    return workers | {t.cell: (t.owner, f"{SEAT_LETTERS[t.owner]}{t.layers}") for t in state.towers}


def as_text(state: Position, colour: bool, reader: Reader) -> str:
    marks = {cell: (f"({text})", SEAT_CODES[seat]) for cell, (seat, text) in _pieces(state).items()}
    cells = {cell: [marks.get(cell, ("( )", "")), (write_cell(cell), DIM)] for cell in state.tiles}
    counts = sentences(
        msg("Turn {turn}. Actions left: {actions}.", turn=state.turn, actions=state.actions_left),
        msg("Tiles left: {tiles}.", tiles=state.tiles_left),
        msg("Workers left: E {ember}, T {tide}.", ember=state.supply(0), tide=state.supply(1)),
    )
    return "\n".join([*drawing.hex_rows(cells, 8, colour), reader.read(counts)])


def as_svg(state: Position) -> str:
    shapes, pieces = [], _pieces(state)
    for cell in sorted(state.tiles):
        shapes.append(drawing.polygon((drawing.corner(cell, n) for n in range(6)), drawing.STONE))
        if cell in pieces:
            seat, text = pieces[cell]
            shapes.append(
                drawing.disc(centre(cell), 0.4 + 0.15 * len(text), SEAT_FILLS[seat], text)
            )
        else:
            shapes.append(drawing.label(centre(cell), write_cell(cell), 0.45))
    return drawing.picture(shapes, map(centre, state.tiles), 1.1, 26)
