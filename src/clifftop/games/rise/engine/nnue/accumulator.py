"""The network's evaluation of a position: afresh, or from one that differs in a few tiles."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.lanes import LANES_BYTES, Lanes, add, load, times
from clifftop.engine.native.memory import Record, read_short
from clifftop.engine.nnue.inference import forward, to_value
from clifftop.games.rise.engine.nnue import shape
from clifftop.games.rise.engine.nnue.patterns import (
    CENTRE,
    DIGITS,
    EMPTY,
    FINISHED,
    FLAG_BITS,
    NEARLY_FINISHED,
    NO_PATTERN,
    OWN,
    RIVAL,
    YOUNG,
    as_neighbour,
)
from clifftop.games.rise.engine.position import EDGES, NO_TILE, Position, opposite


@inline
def _row(s: Record, row: int) -> Lanes:
    return load(s.weights + row * LANES_BYTES)


@inline
def _entry(s: Record, pattern: int) -> int:
    return read_short(s.entries + 2 * pattern)


@inline
def _with_rows(s: Record, lanes: Lanes, rows: tuple[int, int]) -> Lanes:
    return add(lanes, add(_row(s, rows[0]), _row(s, rows[1])))


@inline
def _fill(s: Record, tiles: int, content: int) -> None:
    while tiles:
        s.contents[lowest_bit(tiles)] = content
        tiles &= tiles - 1


@inner
def read_contents(s: Record, p: Position) -> None:
    for tile in range(p.tiles):
        s.contents[tile] = EMPTY + (p.own >> tile & 1) + (RIVAL - EMPTY) * (p.rivals >> tile & 1)
    for towers, side in ((p.own_towers, 0), (p.rival_towers, RIVAL - OWN)):
        _fill(s, towers, YOUNG + side)
        _fill(s, towers & p.nearly_finished, NEARLY_FINISHED + side)
        _fill(s, towers & p.finished, FINISHED + side)


@inline
def _pattern(s: Record, tile: int) -> int:
    pattern = s.contents[tile] * CENTRE
    for edge in range(EDGES):
        pattern += as_neighbour(s.contents[s.beside[tile, edge]]) * DIGITS[edge]
    return plain(pattern)


@inline
def _towers_row(s: Record, p: Position, towers: int, is_rivals: bool) -> int:
    young, nearly = towers & ~p.nearly_finished, towers & p.nearly_finished & ~p.finished
    unfounded = s.towers - count_bits(towers)
    return shape.towers_row(unfounded, count_bits(young), count_bits(nearly), is_rivals)


@inner
def refresh(s: Record, p: Position, keeps_patterns: bool) -> Lanes:
    """The sum for the patterns, towers and turn. `changed` needs the patterns to be kept."""
    read_contents(s, p)
    lanes = _row(s, _towers_row(s, p, p.own_towers, False))
    lanes = add(lanes, _row(s, _towers_row(s, p, p.rival_towers, True)))
    turns = shape.turns_to_decide(s.deciding_turn, p.turn)
    lanes = add(lanes, _row(s, shape.countdown_row(turns)))
    for tile in range(p.tiles):
        pattern = _pattern(s, tile)
        lanes = add(lanes, _row(s, _entry(s, pattern) >> FLAG_BITS))
        if keeps_patterns:
            s.patterns[tile] = pattern
    s.patterns[NO_TILE] = NO_PATTERN
    return lanes


@inline
def with_force(s: Record, lanes: Lanes, workers: int, unjumped: int, is_rivals: bool) -> Lanes:
    return _with_rows(s, lanes, shape.force_rows(workers, unjumped, is_rivals))


@inline
def with_turn(s: Record, lanes: Lanes, actions_left: int, tiles: int) -> tuple[Lanes, Lanes]:
    """With the rows for the turn added, and the output weights that go with them."""
    tiles_left = s.most_tiles - tiles
    lanes = _with_rows(s, lanes, shape.turn_rows(actions_left, tiles_left))
    return lanes, _row(s, shape.output_row(actions_left, tiles_left))


@inline
def value_of(lanes: Lanes, output_weights: Lanes) -> int:
    return to_value(forward(lanes, output_weights))


@inner
def evaluate(s: Record, p: Position) -> int:
    """What a game that goes on is worth to its mover."""
    lanes = refresh(s, p, plain(0) != 0)
    lanes = with_force(s, lanes, count_bits(p.own), p.own_unjumped, False)
    lanes = with_force(s, lanes, count_bits(p.rivals), p.rival_unjumped, True)
    lanes, output_weights = with_turn(s, lanes, p.actions_left, p.tiles)
    return value_of(lanes, output_weights)


@inline
def _swapped(s: Record, lanes: Lanes, tile: int, step: int) -> tuple[Lanes, int]:
    if tile == NO_TILE:  # its two rows would cancel out
        return lanes, 0
    old, new = _entry(s, s.patterns[tile]), _entry(s, s.patterns[tile] + step)
    return add(lanes, add(_row(s, new >> FLAG_BITS), times(_row(s, old >> FLAG_BITS), -1))), new


@inline
def changed(s: Record, lanes: Lanes, tile: int, step: int) -> tuple[Lanes, int]:
    """The sum if the content of `tile` were `step` higher, and the new patterns' flags."""
    lanes, flags = _swapped(s, lanes, tile, step * CENTRE)
    for edge in range(EDGES):
        lanes, more = _swapped(s, lanes, s.beside[tile, edge], step * DIGITS[opposite(edge)])
        flags |= more
    return lanes, flags


@inline
def with_tile(s: Record, lanes: Lanes, cell: int) -> tuple[Lanes, int]:
    """The same, if a tile were laid on `cell`."""
    pattern = EMPTY * CENTRE
    for edge in range(EDGES):
        other = s.tile_at[cell + STEPS[edge] & CELLS - 1]
        lanes, _ = _swapped(s, lanes, other, EMPTY * DIGITS[opposite(edge)])
        pattern += as_neighbour(s.patterns[other] // CENTRE) * DIGITS[edge]
    new = _entry(s, pattern)
    return add(lanes, _row(s, new >> FLAG_BITS)), new


@inline
def change(s: Record, tile: int, step: int) -> None:
    """Makes the content of `tile` higher by `step`, in the kept patterns."""
    s.patterns[tile] += step * CENTRE
    for edge in range(EDGES):
        s.patterns[s.beside[tile, edge]] += step * DIGITS[opposite(edge)]
    s.patterns[NO_TILE] = NO_PATTERN
