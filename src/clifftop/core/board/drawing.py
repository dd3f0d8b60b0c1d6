"""What the games' pictures share, as text for a terminal and as SVG for a notebook."""

import math
from collections.abc import Iterable, Mapping
from html import escape

from clifftop.core.board.hexes import Cell, centre

Point = tuple[float, float]

SEAT_LETTERS = "ETMP"
SEAT_FILLS = ("#e8622c", "#12908e", "#5f8f2e", "#9550b8")
SEAT_CODES = ("1;38;5;202", "1;38;5;37", "1;38;5;70", "1;38;5;134")
DIM = "2"
INK, STONE = "#2b2236", "#e9d5b0"


def painted(text: str, code: str, colour: bool) -> str:
    """With an ANSI style, if `colour` is wanted."""
    return f"\x1b[{code}m{text}\x1b[0m" if colour and code else text


def hex_rows(cells: Mapping[Cell, list[tuple[str, str]]], width: int, colour: bool) -> list[str]:
    """Each cell is a few lines of (text, style), drawn `width` wide; rows shift by half a cell."""
    left = min(2 * q + r for q, r in cells)
    lines = []
    for row in sorted({r for _, r in cells}):
        in_row = sorted(cell for cell in cells if cell[1] == row)
        for number in range(max(len(cells[cell]) for cell in in_row)):
            line, used = "", 0
            for q, r in in_row:
                text, code = cells[q, r][number] if number < len(cells[q, r]) else ("", "")
                start = (2 * q + r - left) * width // 2 + (width - len(text)) // 2
                line += " " * (start - used) + painted(text, code, colour)
                used = start + len(text)
            lines.append(line.rstrip())
    return lines


def corner(cell: Cell, number: int) -> Point:
    """Edge e of a hexagon runs from its corner e to its corner e + 1."""
    (x, y), angle = centre(cell), math.radians(30 - 60 * number)
    return x + math.cos(angle), y + math.sin(angle)


def polygon(points: Iterable[Point], fill: str) -> str:
    joined = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return f'<polygon points="{joined}" fill="{fill}" stroke="{INK}" stroke-width=".03"/>'


def label(at: Point, text: str, size: float, fill: str = INK) -> str:
    place = f'x="{at[0]:.2f}" y="{at[1] + size * 0.35:.2f}"'
    return (
        f'<text {place} font-size="{size}" text-anchor="middle" fill="{fill}">{escape(text)}</text>'
    )


def disc(at: Point, radius: float, fill: str, text: str = "") -> str:
    circle = f'<circle cx="{at[0]:.2f}" cy="{at[1]:.2f}" r="{radius}" fill="{fill}"/>'
    return circle + (label(at, text, radius, "#fff") if text else "")


def picture(shapes: Iterable[str], points: Iterable[Point], margin: float, pixels: int) -> str:
    """An SVG that holds all of `points`, at `pixels` to the unit."""
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
    box = f"{min(xs) - margin:.2f} {min(ys) - margin:.2f} {width:.2f} {height:.2f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="{width * pixels:.0f}"'
        f' font-family="sans-serif">{"".join(shapes)}</svg>'
    )
