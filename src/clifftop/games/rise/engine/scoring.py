"""Gives each action of a position the network's value of what follows it.

Most actions change a tile or three, and are valued without being played. Those that share a
*stem*, which is their kind and the workers that they lift, share most of that work.
"""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.lanes import Lanes
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.rise.engine import board, movegen, ranking, wins
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY
from clifftop.games.rise.engine.nnue import accumulator
from clifftop.games.rise.engine.nnue.patterns import (
    EMPTY,
    OWN,
    RINGED_BY_OWN,
    RINGED_BY_RIVAL,
    RIVAL,
)
from clifftop.games.rise.engine.position import (
    JUMP,
    PASS,
    STRIKE,
    TARGET,
    TILE,
    Position,
    cell_in,
    kind_of,
    stem_of,
)
from clifftop.games.rise.rules.ruleset import ACTIONS

# By the kind of action: how many more workers the mover then has.
_GAINED = (0, 1, 0, 0, -2, -1, 0, 0)


@inner
def played_value(s: Record, p: Position, action: int, ply: int) -> int:
    """The slow way, which serves for every action."""
    child = board.make(s, p, action)
    value = wins.known_value(s, child, ply + 1)
    if value == wins.UNDECIDED:
        value = accumulator.evaluate(s, child)
    board.unmake(s, p, action)
    return value if child.turn == p.turn else -value


@inline
def _may_end(s: Record, p: Position, kind: int) -> bool:
    """Whether such an action could draw, or leave a force that the next mover's turn can remove."""
    rivals = count_bits(p.rivals) - (kind == STRIKE)
    if p.actions_left > 1:
        return rivals < p.actions_left
    is_last_turn = p.turn >= min(s.last_turn, p.last_progress + s.quiet_turns)
    return is_last_turn or rivals == 0 or count_bits(p.own) + _GAINED[kind] <= ACTIONS


@inline
def _with_counts(s: Record, p: Position, lanes: Lanes, kind: int) -> tuple[Lanes, Lanes]:
    passes = p.actions_left == 1
    own, rivals = count_bits(p.own) + _GAINED[kind], count_bits(p.rivals) - (kind == STRIKE)
    lanes = accumulator.with_force(s, lanes, own, p.own_unjumped, passes)
    lanes = accumulator.with_force(s, lanes, rivals, p.rival_unjumped, not passes)
    actions_left = ACTIONS if passes else p.actions_left - 1
    return accumulator.with_turn(s, lanes, actions_left, p.tiles + (kind == TILE))


@inline
def _spare_workers(
    s: Record, p: Position, lanes: Lanes, step: int, founding: int, count: int
) -> int:
    """The `count` that the network misses least. One that founds a tower by leaving comes first."""
    lanes, output_weights = _with_counts(s, p, lanes, plain(PASS))
    workers, end, spare = p.own, wins.SCRATCH, 0
    while workers:
        tile = lowest_bit(workers)
        workers &= workers - 1
        without, flags = accumulator.changed(s, lanes, tile, -step)
        value = accumulator.value_of(without, output_weights) * (1 if p.actions_left > 1 else -1)
        ranking.put(s, end, 1 + tile, WIN if flags & founding else value)
        end += 1
    for index in range(wins.SCRATCH, wins.SCRATCH + count):
        spare |= 1 << ranking.pick_next(s, index, end, plain(0))[0] - 1
    return spare


@inline
def _lift(s: Record, lanes: Lanes, workers: int, step: int) -> tuple[Lanes, int]:
    flags = 0
    while workers:
        lanes, more = accumulator.changed(s, lanes, lowest_bit(workers), -step)
        accumulator.change(s, lowest_bit(workers), -step)
        workers, flags = workers & workers - 1, flags | more
    return lanes, flags


@inline
def _put_back(s: Record, workers: int, step: int) -> None:
    while workers:
        accumulator.change(s, lowest_bit(workers), step)
        workers &= workers - 1


@inner
def score_actions(s: Record, p: Position, ply: int, spare_count: int, cutoff: int) -> int:
    """Fills this ply's part of `scored`, and returns where it ends.

    Only `spare_count` workers are tried in sacrifices. It stops at a value that reaches `cutoff`.
    """
    # The board is seen as the next mover will see it, with the towers that grow at their turn.
    passes = p.actions_left == 1
    seen = board.next_turn(s, p) if passes else p
    growing = seen.nearly_finished ^ p.nearly_finished | seen.finished ^ p.finished
    rings_at_stake, is_lost = board.around(s, growing), board.has_won(s, seen)
    own_step, rival_step = (RIVAL - EMPTY, OWN - EMPTY) if passes else (OWN - EMPTY, RIVAL - EMPTY)
    founding = RINGED_BY_OWN * (count_bits(seen.own_towers) < s.towers)
    founding |= RINGED_BY_RIVAL * (count_bits(seen.rival_towers) < s.towers)

    whole, spare = accumulator.refresh(s, seen, plain(1) != 0), p.own
    if count_bits(p.own) > spare_count:
        spare = _spare_workers(s, p, whole, own_step, founding, spare_count)
    first = ply * ACTIONS_PER_PLY
    end = movegen.generate(s, first, p, spare)
    stem, lifted, stem_lanes, output_weights = 0, 0, whole, whole
    is_plain_stem = False
    for index in range(first, end):
        action = s.actions[index]
        kind, cell = kind_of(action), cell_in(action, plain(TARGET))
        if stem_of(action) != stem:
            _put_back(s, lifted, own_step)
            stem, lifted = stem_of(action), board.lifted(s, action)
            stem_lanes, stem_flags = _lift(s, whole, lifted, own_step)
            stem_lanes, output_weights = _with_counts(s, p, stem_lanes, kind)
            is_plain_stem = kind not in (JUMP, PASS) and not stem_flags & founding
            is_plain_stem &= not _may_end(s, p, kind)

        target = s.tile_at[cell] + plain(0)
        lanes, flags, is_plain = stem_lanes, 0, is_plain_stem
        if is_plain and kind == TILE:
            lanes, flags = accumulator.with_tile(s, lanes, cell)
        elif is_plain:
            step = -rival_step if kind == STRIKE else own_step
            lanes, flags = accumulator.changed(s, lanes, target, step)
            is_plain = not rings_at_stake >> target & 1

        if not is_plain or flags & founding:
            value = played_value(s, p, action, ply)
        elif is_lost:
            value = -(WIN - ply - 1)
        else:
            value = accumulator.value_of(lanes, output_weights) * (-1 if passes else 1)
        ranking.put(s, index, action, value)
        if value >= cutoff:
            return index + 1
    return end
