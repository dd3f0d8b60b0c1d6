"""A position as a picture."""

from collections.abc import Iterable, Iterator

from clifftop.core.board import drawing
from clifftop.core.board.drawing import DIM, SEAT_CODES, SEAT_FILLS, SEAT_LETTERS, painted
from clifftop.core.messages import ENGLISH, Reader, Words, all_of, msg
from clifftop.games.spires.rules.memory import Token
from clifftop.games.spires.rules.position import Position
from clifftop.games.spires.rules.squares import NAMES, SIZE, SQUARES

_LEVEL_CODES = (DIM, "", "1", "1;33")
_LEVEL_FILLS = ("#a9835a", "#d2b083", "#e9d5b0", "#fdf6e6")


def as_text(state: Position, colour: bool, reader: Reader) -> str:
    seats = {square: seat for seat in (0, 1) for square in state.builders[seat]}
    owners = {token.square: seat for seat in (0, 1) for token in _tokens(state, seat)}

    def square_text(square: int) -> str:
        if square in state.caps:
            return painted("()", "1;34", colour)
        seat, height = seats.get(square), state.heights[square]
        builder = " "
        if seat is not None:
            builder = painted(SEAT_LETTERS[seat], SEAT_CODES[seat], colour)
        elif square in owners:
            builder = painted("*", SEAT_CODES[owners[square]], colour)
        return painted(str(height or "."), _LEVEL_CODES[height], colour) + builder

    lines = [
        f"{rank + 1}  " + "  ".join(square_text(rank * SIZE + file) for file in range(SIZE))
        for rank in reversed(range(SIZE))
    ]
    lines.append("   " + "   ".join("abcde"))
    lines += map(reader.read, _notes(state))
    return "\n".join(line.rstrip() for line in lines)


def _tokens(state: Position, seat: int) -> Iterable[Token]:
    return state.talent_of(seat).tokens(state.memories[seat], state.builders[seat])


def _notes(state: Position) -> Iterator[Words]:
    for seat in (0, 1):
        talent, memory, letter = state.talent_of(seat), state.memories[seat], SEAT_LETTERS[seat]
        if status := talent.status(memory, state.board):
            yield msg(
                "{side} has the talent {talent}: {status}.",
                side=letter,
                talent=talent.title,
                status=status,
            )
        elif talent.name:
            yield msg("{side} has the talent {talent}.", side=letter, talent=talent.title)
        for square, label, _ in _tokens(state, seat):
            if label != status:
                yield msg("On {at}: {token}.", at=NAMES[square], token=label)
    if state.offer:
        yield msg("On offer: {names}", names=all_of(state.offer))
    if state.no_climb:
        yield msg("The side to move may not move up.")


def as_svg(state: Position) -> str:
    middles, shapes = [(square % SIZE, SIZE - square // SIZE) for square in SQUARES], []
    for square, (x, y) in enumerate(middles):
        for level in range(state.heights[square] + 1):
            half = 0.5 - 0.07 * level
            corners = [
                (x + dx * half, y + dy * half) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
            ]
            shapes.append(drawing.polygon(corners, _LEVEL_FILLS[level]))
        if square in state.caps:
            shapes.append(drawing.disc((x, y), 0.25, "#3467c9"))
        else:
            shapes.append(drawing.label((x, y), str(state.heights[square] or NAMES[square]), 0.25))
    for seat, guild in enumerate(state.builders):
        for square in guild:
            shapes.append(
                drawing.disc(
                    middles[square],
                    0.25,
                    SEAT_FILLS[seat],
                    f"{SEAT_LETTERS[seat]}{state.heights[square]}",
                )
            )
        for square, _, figure in _tokens(state, seat):
            x, y = middles[square]
            text = "*" if figure is None else str(figure)
            shapes.append(drawing.disc((x + 0.3, y - 0.3), 0.16, SEAT_FILLS[seat], text))
    captions = [ENGLISH.read(note) for note in _notes(state)]
    lines = [((SIZE - 1) / 2, SIZE + 0.75 + 0.3 * number) for number in range(len(captions))]
    shapes += (drawing.label(at, text, 0.22) for at, text in zip(lines, captions, strict=True))
    return drawing.picture(shapes, [*middles, *lines], 0.55, 60)
