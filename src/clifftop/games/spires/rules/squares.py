"""The 25 squares, numbered rank * 5 + file from a1 = 0 to e5 = 24."""

from functools import lru_cache

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.text import quote

Square = int
Heading = tuple[int, int]  # files to the east and ranks to the north, each -1, 0 or 1

SIZE = 5
SQUARES = range(SIZE * SIZE)
NAMES = tuple(f"{file}{rank}" for rank in "12345" for file in "abcde")

_BY_NAME = {name: square for square, name in enumerate(NAMES)}


def read_square(text: str) -> Square:
    if text not in _BY_NAME:
        raise InvalidInput(msg("{text} is not a square; they run from a1 to e5.", text=quote(text)))
    return _BY_NAME[text]


def _at(file: int, rank: int) -> Square | None:
    return rank * SIZE + file if 0 <= file < SIZE and 0 <= rank < SIZE else None


def beyond(source: Square, target: Square) -> Square | None:
    """The next square on the line from `source` through its neighbour `target`."""
    return _at(2 * (target % SIZE) - source % SIZE, 2 * (target // SIZE) - source // SIZE)


def heading(source: Square, target: Square) -> Heading:
    """The direction of a step, which may be a jump, or cross the edge of the board."""
    return _way(target % SIZE - source % SIZE), _way(target // SIZE - source // SIZE)


def _way(distance: int) -> int:
    sign = (distance > 0) - (distance < 0)
    return -sign if abs(distance) == SIZE - 1 else sign


def onward(square: Square, way: Heading) -> Square | None:
    return _at(square % SIZE + way[0], square // SIZE + way[1])


def ring(square: Square) -> int:
    """Steps from the middle of the board."""
    return max(abs(coordinate - 2) for coordinate in divmod(square, SIZE))


RIM = frozenset(square for square in SQUARES if ring(square) == 2)
CORNERS = (0, SIZE - 1, SIZE * (SIZE - 1), SIZE * SIZE - 1)


def _around(square: Square) -> tuple[Square, ...]:
    rank, file = divmod(square, SIZE)
    near = (_at(file + across, rank + up) for up in (-1, 0, 1) for across in (-1, 0, 1))
    return tuple(other for other in near if other is not None and other != square)


NEIGHBOURS = tuple(_around(square) for square in SQUARES)


@lru_cache(maxsize=512)
def beside_any(squares: tuple[Square, ...]) -> tuple[Square, ...]:
    return tuple(sorted({other for square in squares for other in NEIGHBOURS[square]}))


def _symmetry(number: int) -> tuple[Square, ...]:
    images = []
    for square in SQUARES:
        rank, file = divmod(square, SIZE)
        rank, file = (file, rank) if number & 4 else (rank, file)
        rank, file = (4 - rank if number & 2 else rank), (4 - file if number & 1 else file)
        images.append(rank * SIZE + file)
    return tuple(images)


# The board's eight turns and mirrorings, each as the image of every square.
SYMMETRIES = tuple(map(_symmetry, range(8)))
