"""Sets of squares as integers. Bit n is square n, and one builder or one site is one bit."""

from clifftop.engine.native.bits import lowest_bit
from clifftop.engine.native.jit import inline

BOARD = (1 << 25) - 1
INSIDE = 0b00000_01110_01110_01110_00000
RIM = BOARD & ~INSIDE
FILE_A = 0b00001_00001_00001_00001_00001

_NOT_FILE_A, _NOT_FILE_E = BOARD & ~FILE_A, BOARD & ~(FILE_A << 4)


@inline
def around(squares: int) -> int:
    """`squares` and all beside them."""
    row = squares | (squares << 1 & _NOT_FILE_A) | (squares >> 1 & _NOT_FILE_E)
    return (row | row << 5 | row >> 5) & BOARD


@inline
def beside(squares: int) -> int:
    """The squares beside any of `squares`. Those are among them only if beside each other."""
    sides = (squares << 1 & _NOT_FILE_A) | (squares >> 1 & _NOT_FILE_E)
    row = squares | sides
    return (sides | row << 5 | row >> 5) & BOARD


@inline
def lowest(squares: int) -> int:
    return squares & -squares


@inline
def beyond(source: int, target: int) -> int:
    """The next square on the line from `source` through its neighbour `target`, or 0."""
    return target << lowest_bit(target) >> lowest_bit(source) & around(target)
