"""Move generation: every action, or all but the sacrifices that cannot matter."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.rise.engine import board
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY
from clifftop.games.rise.engine.position import (
    DROP,
    EDGES,
    JUMP,
    MOVE,
    NO_TILE,
    PASS,
    PLACE,
    SECOND,
    SOURCE,
    STRIKE,
    TARGET,
    TILE,
    Position,
    vacant_tiles,
)


@inner
def _add(s: Record, at: int, stem: int, targets: int) -> int:
    """Adds `stem` with each of `targets` at index `at`, and returns the next index."""
    while targets:
        s.actions[at], at = stem | s.cell_of[lowest_bit(targets)] << TARGET, at + 1
        targets &= targets - 1
    return at


@inner
def landings(s: Record, worker: int, victims: int) -> int:
    """The tiles straight beyond the victims beside `worker`."""
    found = 0
    if s.rings[worker] & victims:
        for edge in range(EDGES):
            over = s.beside[worker, edge]
            if victims >> over & 1:
                found |= 1 << s.beside[over, edge]
    return found


@inline
def placements(s: Record, p: Position) -> int:
    if count_bits(p.own) >= p.own_unjumped:
        return 0
    return vacant_tiles(p) & (board.around(s, p.own) if p.own else -1)


@inner
def _add_tiles(s: Record, at: int, p: Position) -> int:
    for tile in range(p.tiles):
        for edge in range(EDGES):
            if s.beside[tile, edge] == NO_TILE:
                cell, first = s.cell_of[tile] + STEPS[edge] & CELLS - 1, True
                # The lowest tile beside a cell lists it.
                for step in STEPS:
                    first &= s.tile_at[cell + step & CELLS - 1] >= tile
                if first:
                    s.actions[at], at = TILE | cell << TARGET, at + 1
    return at


@inline
def _add_sacrifices(s: Record, at: int, p: Position, places: int, spare: int) -> int:
    firsts, drops = spare, vacant_tiles(p) & (-1 if spare == p.own else ~places)
    while firsts:
        first = s.cell_of[lowest_bit(firsts)] << SOURCE
        seconds = firsts = firsts & firsts - 1
        while seconds:
            pair = first | s.cell_of[lowest_bit(seconds)] << SECOND
            seconds &= seconds - 1
            at = _add(s, _add(s, at, STRIKE | pair, p.rivals), DROP | pair, drops)
    return at


@inner
def generate(s: Record, at: int, p: Position, spare: int) -> int:
    """Writes actions from index `at`, and returns where they end.

    Only workers in `spare` are sacrificed. Unless that is all of them, they are dropped only where
    a plain `place` could not go.
    """
    start, vacant, places = at, vacant_tiles(p), placements(s, p)
    at = _add(s, at, plain(PLACE), places)
    workers = p.own
    while workers:
        worker = lowest_bit(workers)
        workers &= workers - 1
        source = s.cell_of[worker] << SOURCE
        at = _add(s, at, MOVE | source, s.rings[worker] & vacant)
        at = _add(s, at, JUMP | source, landings(s, worker, p.rivals) & vacant)
    if p.tiles < s.most_tiles and (p.own != 0 or p.actions_left > 1 or vacant == 0):
        at = _add_tiles(s, at, p)
    if count_bits(p.own) >= s.fewest_to_sacrifice:
        at = _add_sacrifices(s, at, p, places, spare)
    if at == start:
        s.actions[at], at = PASS, at + 1
    return at


@entry
def perft(s: Record, p: Position, depth: int) -> int:
    """The ways to play `depth` actions, which is at least 1."""
    if board.is_over(s, p):
        return 0
    first = depth * ACTIONS_PER_PLY
    end = generate(s, first, p, p.own)
    if depth == 1:
        return end - first
    leaves = 0
    for index in range(first, end):
        leaves += perft(s, board.make(s, p, s.actions[index]), depth - 1)
        board.unmake(s, p, s.actions[index])
    return leaves
