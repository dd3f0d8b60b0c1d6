"""Lays tiles and plays actions."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain, scramble
from clifftop.engine.native.grid import CELLS, STEPS
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.rise.engine.layout import (
    DROP,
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
)
from clifftop.games.rise.rules.ruleset import ACTIONS

_LAND, _WORKER, _TOWER = 0, 1, 3


@inline
def cell_in(action: int, field: int) -> int:
    return action >> field & CELLS - 1


@inline
def empty(p: Position) -> int:
    return (1 << p.tiles) - 1 & ~(p.own | p.rivals | p.own_towers | p.rival_towers)


@inner
def around(s: Record, tiles: int) -> int:
    beside = 0
    while tiles:
        beside |= s.rings[lowest_bit(tiles)]
        tiles &= tiles - 1
    return beside


@inner
def lay(s: Record, tile: int, cell: int) -> None:
    s.tile_at[cell], s.cell_of[tile], s.rings[tile] = tile, cell, 0
    for edge in range(6):
        other = s.beside[tile, edge] = s.tile_at[cell + STEPS[edge] & CELLS - 1]
        if other != NO_TILE:
            s.rings[tile] |= 1 << other
            s.rings[other] |= 1 << tile
            s.beside[other, (edge + 3) % 6] = tile
            # Edge 0 adds one to q, and edge 5 one to r.
            s.order[tile] = s.order[other] - (256, 255, -1, -256, -255, 1)[edge]


@inner
def take_back(s: Record, p: Position, action: int) -> None:
    """Undoes what `play(s, p, action)` did to the record."""
    if action & 7 == TILE:
        s.tile_at[cell_in(action, plain(TARGET))] = NO_TILE
        for edge in range(6):
            other = s.beside[p.tiles, edge]
            s.rings[other] &= ~(1 << p.tiles)
            s.beside[other, (edge + 3) % 6] = NO_TILE


@inner
def _ringed(s: Record, centres: int, workers: int) -> int:
    found = 0
    while centres:
        tile = lowest_bit(centres)
        centres &= centres - 1
        found |= (count_bits(s.rings[tile] & workers) == 6) << tile
    return found


@inner
def _founded(s: Record, vacant: int, workers: int, towers: int) -> int:
    if count_bits(workers) < 6:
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
def _hashed(s: Record, tiles: int, what: int) -> int:
    key = 0
    while tiles:
        key ^= scramble(s.cell_of[lowest_bit(tiles)] * 8 + what + 1)
        tiles &= tiles - 1
    return key


@inner
def _jumped(s: Record, source: int, landing: int) -> int:
    for edge in range(6):
        over = s.beside[source, edge]
        if over != NO_TILE and s.beside[over, edge] == landing:
            return 1 << over
    return 0


@inner
def play(s: Record, p: Position, action: int) -> Position:
    """The position after `action`. Its side is the rival's if the turn has passed."""
    kind, own, rivals, tiles, key = action & 7, p.own, p.rivals, p.tiles, p.key
    if kind == TILE:
        lay(s, tiles, cell_in(action, plain(TARGET)))
        key, tiles = key ^ _hashed(s, 1 << tiles, plain(_LAND)), tiles + 1
    elif kind != PASS:
        target = s.tile_at[cell_in(action, plain(TARGET))] + plain(0)
        if MOVE <= kind <= DROP:
            source = s.tile_at[cell_in(action, plain(SOURCE))] + plain(0)
            own ^= 1 << source
            if kind == JUMP:
                rivals ^= _jumped(s, source, target)
            elif kind != MOVE:
                own ^= 1 << s.tile_at[cell_in(action, plain(SECOND))]
        if kind == STRIKE:
            rivals ^= 1 << target
        else:
            own |= 1 << target

    # Only cells that changed, and their neighbours, can have become ringed.
    changed = own ^ p.own | rivals ^ p.rivals | (tiles - p.tiles) << p.tiles
    vacant = (changed | around(s, own & ~p.own)) & ~(own | rivals | p.own_towers | p.rival_towers)
    own_new, rival_new = (
        _founded(s, vacant, own, p.own_towers),
        _founded(s, vacant, rivals, p.rival_towers),
    )
    side = p.turn & 1
    key ^= _hashed(s, own ^ p.own, _WORKER + side) ^ _hashed(
        s, rivals ^ p.rivals, _WORKER + 1 - side
    )
    key ^= _hashed(s, own_new, _TOWER + side) ^ _hashed(s, rival_new, _TOWER + 1 - side)
    own_towers, rival_towers = p.own_towers | own_new, p.rival_towers | rival_new
    layer_2 = p.layer_2 | (own_new | rival_new if s.layers == 2 else 0)
    rival_force, turn = p.rival_force - (kind == JUMP), p.turn
    progress = turn if own_new | rival_new or kind not in (MOVE, PASS) else p.last_progress

    eliminated = rivals == 0 and p.rivals != 0
    drawn = turn >= min(s.last_turn, progress + s.quiet_turns)
    if p.actions_left > 1 or eliminated or drawn:
        return Position(
            own, rivals, own_towers, rival_towers, layer_2, p.layer_3, p.own_force,
            rival_force, tiles, p.actions_left - 1, turn, progress, key,
        )  # fmt: skip
    growing = _ringed(s, rival_towers & ~p.layer_3, rivals)
    key ^= _hashed(s, growing & ~layer_2, plain(5)) ^ _hashed(s, growing & layer_2, plain(6))
    layer_2, layer_3 = layer_2 | growing, p.layer_3 | growing & layer_2
    return Position(
        rivals, own, rival_towers, own_towers, layer_2, layer_3, rival_force,
        p.own_force, tiles, plain(ACTIONS), turn + 1, turn + 1 if growing else progress, key,
    )  # fmt: skip


@inline
def has_won(s: Record, p: Position) -> bool:
    """Either way of winning leaves the winner as the position's side."""
    return (p.rivals == 0 and p.turn > 1) or count_bits(p.own_towers & p.layer_3) == s.towers


@inline
def is_over(s: Record, p: Position) -> bool:
    return has_won(s, p) or p.actions_left == 0
