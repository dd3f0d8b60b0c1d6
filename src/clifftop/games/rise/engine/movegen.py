"""Move generation: every action, or all but the sacrifices that cannot matter."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.rise.engine import board, tuning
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

_DEAREST = 1 << 20
_ANY_FORCE = 64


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


@inner
def _spare_workers(s: Record, p: Position) -> int:
    """The few that are least needed: in no tower's ring, and easily put back."""
    needed = board.around(s, p.own_towers & ~p.finished)
    exposed, spare = board.around(s, p.rivals), 0
    for _ in range(tuning.SPARE_WORKERS):
        left, best, cheapest = p.own & ~spare, 0, _DEAREST
        while left:
            tile = lowest_bit(left)
            left &= left - 1
            friends = count_bits(s.rings[tile] & p.own)
            cost = tuning.COST_RINGED if friends == EDGES else friends or tuning.COST_ALONE
            cost += tuning.COST_BESIDE_TOWER * (needed >> tile & 1)
            cost += tuning.COST_BESIDE_RIVAL * (exposed >> tile & 1)
            if cost < cheapest:
                best, cheapest = 1 << tile, cost
        spare |= best
    return spare


@inline
def _add_sacrifices(s: Record, at: int, p: Position, places: int, all_pairs_up_to: int) -> int:
    every_pair = count_bits(p.own) <= all_pairs_up_to
    firsts = p.own if every_pair else _spare_workers(s, p)
    drops = vacant_tiles(p) & (-1 if every_pair else ~places)
    while firsts:
        first = s.cell_of[lowest_bit(firsts)] << SOURCE
        seconds = firsts = firsts & firsts - 1
        while seconds:
            pair = first | s.cell_of[lowest_bit(seconds)] << SECOND
            seconds &= seconds - 1
            at = _add(s, _add(s, at, STRIKE | pair, p.rivals), DROP | pair, drops)
    return at


@inner
def generate(s: Record, at: int, p: Position, all_pairs_up_to: int) -> int:
    """Writes actions from index `at`, and returns where they end.

    With more workers than `all_pairs_up_to`, only a few pairs are sacrificed, and only for drops
    that a plain `place` could not make.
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
        at = _add_sacrifices(s, at, p, places, all_pairs_up_to)
    if at == start:
        s.actions[at], at = PASS, at + 1
    return at


@entry
def perft(s: Record, p: Position, depth: int) -> int:
    """The ways to play `depth` actions, which is at least 1."""
    if board.is_over(s, p):
        return 0
    first = depth * ACTIONS_PER_PLY
    end = generate(s, first, p, plain(_ANY_FORCE))
    if depth == 1:
        return end - first
    leaves = 0
    for index in range(first, end):
        leaves += perft(s, board.make(s, p, s.actions[index]), depth - 1)
        board.unmake(s, p, s.actions[index])
    return leaves
