"""Make and unmake. A position is copied, so only the laying of a tile has to be undone."""

from clifftop.core.board.hexes import DIRECTIONS
from clifftop.engine.native.bits import count_bits, lowest_bit, plain, scramble
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.rise.engine.layout import ORDER_PER_Q
from clifftop.games.rise.engine.position import (
    DROP,
    EDGES,
    JUMP,
    MOVE,
    NO_TILE,
    PASS,
    SECOND,
    SOURCE,
    STRIKE,
    TARGET,
    TILE,
    Position,
    cell_in,
    kind_of,
    opposite,
)
from clifftop.games.rise.rules.ruleset import ACTIONS

# What a cell has a Zobrist key for. A worker and a tower have one for each side.
_LAND, _WORKER, _TOWER, _NEARLY_FINISHED, _FINISHED = 0, 1, 3, 5, 6
_KEYS_PER_CELL = 8

_ORDER_STEPS = tuple(ORDER_PER_Q * dq + dr for dq, dr in DIRECTIONS)


@inner
def around(s: Record, tiles: int) -> int:
    beside = 0
    while tiles:
        beside |= s.rings[lowest_bit(tiles)]
        tiles &= tiles - 1
    return beside


@inner
def _lay(s: Record, tile: int, cell: int) -> None:
    s.tile_at[cell], s.cell_of[tile], s.rings[tile] = tile, cell, 0
    for edge in range(EDGES):
        other = s.beside[tile, edge] = s.tile_at[cell + STEPS[edge] & CELLS - 1]
        if other != NO_TILE:
            s.rings[tile] |= 1 << other
            s.rings[other] |= 1 << tile
            s.beside[other, opposite(edge)] = tile
            s.order[tile] = s.order[other] - _ORDER_STEPS[edge]


@entry
def lay_tiles(s: Record, count: int) -> None:
    """Joins up the first `count` cells of `cell_of`."""
    for tile in range(count):
        _lay(s, tile, s.cell_of[tile] + plain(0))


@inner
def _ringed(s: Record, centres: int, workers: int) -> int:
    found = 0
    while centres:
        tile = lowest_bit(centres)
        centres &= centres - 1
        found |= (count_bits(s.rings[tile] & workers) == EDGES) << tile
    return found


@inner
def _founded(s: Record, vacant: int, workers: int, towers: int) -> int:
    """The new towers. Where there would be too many, those that come first in `order`."""
    if count_bits(workers) < EDGES:
        return 0
    found = _ringed(s, vacant, workers)
    while count_bits(found | towers) > s.towers:
        last, left = lowest_bit(found), found
        while left:
            last = lowest_bit(left) if s.order[lowest_bit(left)] > s.order[last] else last
            left &= left - 1
        found ^= 1 << last
    return found


@inner
def _zobrist(s: Record, tiles: int, what: int) -> int:
    key = 0
    while tiles:
        key ^= scramble(s.cell_of[lowest_bit(tiles)] * _KEYS_PER_CELL + what + 1)
        tiles &= tiles - 1
    return key


@inner
def _jumped(s: Record, source: int, landing: int) -> int:
    for edge in range(EDGES):
        over = s.beside[source, edge]
        if over != NO_TILE and s.beside[over, edge] == landing:
            return 1 << over
    return 0


@inline
def lifted(s: Record, action: int) -> int:
    """The mover's workers that leave their tiles."""
    kind = kind_of(action)
    if not MOVE <= kind <= DROP:
        return 0
    workers = 1 << s.tile_at[cell_in(action, plain(SOURCE))] + plain(0)
    if kind >= STRIKE:
        workers |= 1 << s.tile_at[cell_in(action, plain(SECOND))] + plain(0)
    return plain(workers)


@inline
def _workers_after(s: Record, p: Position, action: int) -> tuple[int, int]:
    """Both sides' workers, after an action that has a tile as its target."""
    kind, leaving, rivals = kind_of(action), lifted(s, action), p.rivals
    target = s.tile_at[cell_in(action, plain(TARGET))] + plain(0)
    if kind == STRIKE:
        return p.own ^ leaving, rivals ^ 1 << target
    if kind == JUMP:
        rivals ^= _jumped(s, lowest_bit(leaving), target)
    return p.own ^ leaving | 1 << target, rivals


@inline
def next_turn(s: Record, p: Position) -> Position:
    """Hands `p` to the rival, whose ringed towers grow."""
    growing = _ringed(s, p.rival_towers & ~p.finished, p.rivals)
    finishing = growing & p.nearly_finished
    key = p.key ^ _zobrist(s, growing ^ finishing, plain(_NEARLY_FINISHED))
    return Position(
        p.rivals,
        p.own,
        p.rival_towers,
        p.own_towers,
        p.nearly_finished | growing,
        p.finished | finishing,
        p.rival_unjumped,
        p.own_unjumped,
        p.tiles,
        plain(ACTIONS),
        p.turn + 1,
        p.turn + 1 if growing else p.last_progress,
        key ^ _zobrist(s, finishing, plain(_FINISHED)),
    )


@inner
def make(s: Record, p: Position, action: int) -> Position:
    """The position after `action`. Its side is the rival's if the turn has passed."""
    kind, own, rivals, tiles, key = kind_of(action), p.own, p.rivals, p.tiles, p.key
    if kind == TILE:
        _lay(s, tiles, cell_in(action, plain(TARGET)))
        key, tiles = key ^ _zobrist(s, 1 << tiles, plain(_LAND)), tiles + 1
    elif kind != PASS:
        own, rivals = _workers_after(s, p, action)

    # Only cells that changed, and their neighbours, can have become ringed.
    changed = own ^ p.own | rivals ^ p.rivals | (tiles - p.tiles) << p.tiles
    vacant = (changed | around(s, own & ~p.own)) & ~(own | rivals | p.own_towers | p.rival_towers)
    own_new = _founded(s, vacant, own, p.own_towers)
    rival_new = _founded(s, vacant, rivals, p.rival_towers)

    side = p.turn & 1
    key ^= _zobrist(s, own ^ p.own, _WORKER + side) ^ _zobrist(s, own_new, _TOWER + side)
    key ^= _zobrist(s, rivals ^ p.rivals, _WORKER + 1 - side)
    key ^= _zobrist(s, rival_new, _TOWER + 1 - side)
    progress = p.turn if own_new | rival_new or kind not in (MOVE, PASS) else p.last_progress
    child = Position(
        own,
        rivals,
        p.own_towers | own_new,
        p.rival_towers | rival_new,
        p.nearly_finished | (own_new | rival_new if s.layers == 2 else 0),
        p.finished,
        p.own_unjumped,
        p.rival_unjumped - (kind == JUMP),
        tiles,
        p.actions_left - 1,
        p.turn,
        progress,
        key,
    )
    eliminated = rivals == 0 and p.rivals != 0
    drawn = p.turn >= min(s.last_turn, progress + s.quiet_turns)
    return child if p.actions_left > 1 or eliminated or drawn else next_turn(s, child)


@inner
def unmake(s: Record, p: Position, action: int) -> None:
    """Undoes what `make(s, p, action)` did to the record."""
    if kind_of(action) == TILE:
        s.tile_at[cell_in(action, plain(TARGET))] = NO_TILE
        for edge in range(EDGES):
            other = s.beside[p.tiles, edge]
            s.rings[other] &= ~(1 << p.tiles)
            s.beside[other, opposite(edge)] = NO_TILE


@inline
def _layers(s: Record, p: Position, towers: int) -> int:
    middle = count_bits(towers & p.nearly_finished) * (s.layers - 2)
    return count_bits(towers) + middle + count_bits(towers & p.finished)


@inline
def has_won(s: Record, p: Position) -> bool:
    """Every way of winning leaves the winner as the position's side."""
    is_judged = p.turn >= s.deciding_turn and p.actions_left == ACTIONS
    if is_judged and _layers(s, p, p.own_towers) > _layers(s, p, p.rival_towers):
        return True
    return (p.rivals == 0 and p.turn > 1) or count_bits(p.own_towers & p.finished) == s.towers


@inline
def is_over(s: Record, p: Position) -> bool:
    return has_won(s, p) or p.actions_left == 0
