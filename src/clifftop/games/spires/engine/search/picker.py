"""The move picker: it lists a position's turns in stages, and hands them out best first.

A turn that lets the rival win at once is never listed, so under a threat only blocks are. The rest
are all evaluated, and ranked by that value, by threats, by the killer and by history.
"""

from typing import Any

import numpy as np

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import inline, inner, macro
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.spires.engine import accumulator
from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.buffers import turns_start
from clifftop.games.spires.engine.movegen.generator import generate
from clifftop.games.spires.engine.movegen.position import Position, height, passed
from clifftop.games.spires.engine.movegen.turns import (
    CAPS,
    LAST_BUILD,
    PREFIX,
    after,
    after_prefix,
    site_of,
)
from clifftop.games.spires.engine.movegen.wins import winning_sites
from clifftop.games.spires.engine.search import history, selectivity, tuning
from clifftop.games.spires.engine.search.selectivity import Node

# The stages: the transposition table's turn, generating, and handing out the listed turns.
# A position with no legal turn goes from GENERATE to BLOCKED.
TT_TURN, GENERATE, GENERATE_ALL, LISTED, BLOCKED = range(5)


@inline
def start(s: Record, ply: int, tt_turn: int, excluded: int) -> Record:
    picker = s.pickers[np.uint64(ply)]
    picker.stage = TT_TURN if tt_turn else GENERATE
    picker.tt_turn, picker.skipped, picker.futile_value = tt_turn, tt_turn or excluded, -WIN
    picker.next_turn = picker.turns_end = turns_start(ply)
    return picker


@inline
def widen(s: Record, picker: Record, ply: int, talent: Any) -> bool:
    """Starts again with every turn, if a frugal generator has left some out."""
    if talent is None or not picker.is_partial:
        return False
    picker.stage = GENERATE_ALL
    picker.next_turn = picker.turns_end = turns_start(ply)
    return True


@inline
def _killer_first(s: Record, first: int, end: int, killer: int) -> None:
    """Brings a prefix with the killer's step to the front."""
    for index in range(first + 1, end):
        if (s.prefixes[np.uint64(index)] ^ killer) & BOARD == 0:
            s.prefixes[index], s.prefixes[first] = s.prefixes[first], s.prefixes[index]
            s.sites[index], s.sites[first] = s.sites[first], s.sites[index]
            return


@macro
def _list_builds(
    s: Record, p: Position, ply: int, prefix: int, sites: int, end: int, floor: int
) -> tuple[int, int, int]:
    """Lists one prefix's turns. Returns the new `end`, the best hope dropped and the best value."""
    standing, cap, dropped, top = after_prefix(s, p, prefix), prefix & CAPS, -WIN, -WIN
    sites &= ~winning_sites(s, standing, sites, cap, standing.talent)
    if not sites:
        return end, dropped, top
    threats, killer = winning_sites(s, passed(standing), sites, cap, p.talent), s.killers[ply]
    slot, correction = history.slot_of(p, ply, prefix), history.correction(s, standing, ply + 1)
    s.nodes += count_bits(sites)
    accumulator.refresh(s, standing)
    while sites:
        square = lowest_bit(sites)
        sites &= sites - 1
        turn, threat = prefix | square + 1 << LAST_BUILD, threats >> square & 1
        value = accumulator.evaluate_build(s, p.talent, square, height(standing, square), cap)
        value = -value - correction
        rank = value + (s.history[slot + np.uint64(square + 1)] * tuning.HISTORY_RANK >> 12)
        rank += threat * tuning.THREAT_RANK + (tuning.KILLER_RANK if turn == killer else 0)
        # It is written whether it is kept or not: a branch here would wait for the network.
        hope, at = value + threat * tuning.FUTILITY_FOR_THREAT, np.uint64(end)
        s.turns[at], s.values[at], s.ranks[at] = turn, value, rank
        end += hope > floor
        dropped, top = max(dropped, hope if hope <= floor else -WIN), max(top, value)
    return end, dropped, top


@inner
def list_turns(s: Record, p: Position, ply: int, floor: int, enough: int) -> int:
    """Evaluates and ranks the turns of the picker's next prefixes.

    A turn that cannot hope to pass `floor` is dropped, and the best such hope is returned. One that
    is worth `enough` will probably cut off, so the prefixes after it are left for another stage.
    """
    picker, best_dropped = s.pickers[np.uint64(ply)], -WIN
    index, end = picker.next_prefix, picker.turns_end
    while index < picker.prefixes_end:
        prefix, sites = s.prefixes[np.uint64(index)], s.sites[np.uint64(index)]
        index += 1
        if prefix == picker.skipped & PREFIX:
            sites &= ~site_of(picker.skipped, LAST_BUILD)
        if p.talent is not None and end + count_bits(sites) >= turns_start(ply + 1):
            s.truncated, index = 1, picker.prefixes_end
            break
        end, dropped, top = _list_builds(s, p, ply, prefix, sites, end, floor)
        best_dropped = max(best_dropped, dropped)
        if top >= enough:
            break
    picker.next_prefix, picker.turns_end = index, end
    return best_dropped


@inline
def take_best(s: Record, picker: Record) -> tuple[int, int]:
    """The best listed turn that is not yet taken, and its value. Taken turns stay in order."""
    top = -1 << 62
    for index in range(picker.next_turn, picker.turns_end):
        top = max(top, s.ranks[np.uint64(index)] << 32 | index)
    front, best = np.uint64(picker.next_turn), np.uint64(top & 0xFFFFFFFF)
    turn, value = s.turns[best], s.values[best]
    s.turns[best], s.values[best], s.ranks[best] = s.turns[front], s.values[front], s.ranks[front]
    s.turns[front] = turn
    picker.next_turn += 1
    return turn, value + plain(0)


@macro
def next_turn(s: Record, picker: Record, p: Position, node: Node, alpha: int) -> tuple[int, int]:
    """The next turn to search, and its static value. The turn is 0 when none is left."""
    ply, depth, enough = node.ply, node.depth, WIN
    if picker.stage == TT_TURN:
        picker.stage, child = GENERATE, after(s, p, picker.tt_turn)
        s.nodes += 1
        value = accumulator.evaluate(s, child) + history.correction(s, child, ply + 1)
        return picker.tt_turn, -value
    if picker.stage <= GENERATE_ALL:
        if p.talent is not None:
            s.frugal, s.is_partial = picker.stage == GENERATE and ply > 0, 0
        picker.next_prefix, picker.prefixes_end = generate(s, p, ply)
        if p.talent is not None:
            s.frugal, picker.is_partial = 0, s.is_partial
        picker.stage = LISTED if picker.next_prefix < picker.prefixes_end else BLOCKED
        _killer_first(s, picker.next_prefix, picker.prefixes_end, s.killers[np.uint64(ply)])
        if not node.is_pv:
            enough = node.beta - tuning.STAGE_MARGIN * max(depth - 1, 0)
    # The first stage gives one turn. If that does not cut off, all the rest are listed.
    while picker.next_prefix < picker.prefixes_end:
        margin = 0 if depth <= 1 else selectivity.futility_margin(depth - 1)
        floor = alpha - margin if selectivity.may_prune(node, alpha) else -WIN
        dropped = list_turns(s, p, ply, floor, enough)
        if dropped > -WIN:
            picker.futile_value = max(picker.futile_value, dropped + margin)
        if picker.next_turn < picker.turns_end:
            break
        enough = WIN
    return take_best(s, picker) if picker.next_turn < picker.turns_end else (0, 0)
