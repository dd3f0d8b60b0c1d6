"""What a player can do within one turn. Marks, warnings and Easy ask this; the rules do not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from clifftop.core.board.hexes import Cell, neighbours
from clifftop.games.rise.rules import legality
from clifftop.games.rise.rules.actions import SACRIFICES, Action
from clifftop.games.rise.rules.ruleset import ACTIONS
from clifftop.games.rise.rules.state import RiseState


def jumps(state: RiseState) -> Iterator[Action]:
    for worker in sorted(state.own):
        yield from (Action("jump", (worker, cell)) for cell in legality.jumps_from(state, worker))


def captures(state: RiseState) -> Iterator[Action]:
    return chain(jumps(state), legality.sacrifices(state, "strike"))


def winning_action(state: RiseState) -> Action | None:
    """An action that removes the rival's last worker, or leads to that within this turn."""
    if state.result or not 0 < len(state.rivals) <= state.actions_left:
        return None
    if len(state.rivals) == 1 and (capture := next(captures(state), None)):
        return capture
    if state.actions_left == 1:
        return None
    # With no capture at hand, there are too few workers for a sacrifice.
    firsts = captures(state) if len(state.rivals) == 2 else legality.plain_actions(state)
    return next((first for first in firsts if winning_action(state.after(first))), None)


def is_lost(state: RiseState, seat: int) -> bool:
    """Whether the rival wins by the end of their next turn, whatever `seat` has left to do."""
    if state.result:
        return state.result.winner == 1 - seat
    if state.side != seat:
        return winning_action(state) is not None
    plain = list(legality.plain_actions(state))
    options = chain(plain, *(legality.sacrifices(state, kind) for kind in SACRIFICES))
    if not plain and not state.can_sacrifice:
        options = chain([Action("pass")])
    return all(is_lost(state.after(action), seat) for action in options)


def jumpable(state: RiseState, seat: int) -> dict[Cell, int]:
    """The workers of `seat` that the rival could jump in a turn, and in how many actions."""
    if state.side == seat:
        state = replace(state, turn=state.turn + 1, actions_left=ACTIONS)
    found = {cell: 1 for jump in jumps(state) if (cell := jump.captured)}
    if state.actions_left == 1:
        return found
    for first in _preparations(state):
        for jump in jumps(state.after(first)):
            if (cell := jump.captured) is not None:
                found.setdefault(cell, 2)
    return found


def _preparations(state: RiseState) -> Iterator[Action]:
    """First actions that change a cell beside a rival worker, with few enough sacrifices."""
    beside = {cell for worker in state.rivals for cell in neighbours(worker)}
    for action in legality.plain_actions(state):
        if action.kind == "jump" or not beside.isdisjoint(action.cells):
            yield action
    if not state.can_sacrifice:
        return
    own = sorted(state.own)
    for victim in state.rivals:
        ring = neighbours(victim)
        for start, landing in zip(ring, ring[3:] + ring[:3], strict=True):
            spare = [cell for cell in own if cell not in (start, landing)]
            if landing in state.own:
                spare.insert(0, landing)
            if start in state.own and landing in state.rivals:
                yield Action("strike", (*spare[:2], landing))
            elif start in state.own and landing in state.own:
                others = sorted(state.rivals - {victim})[:1]
                yield from (Action("strike", (*spare[:2], other)) for other in others)
                room = sorted(state.empty)[:1]
                yield from (Action("drop", (*spare[:2], cell)) for cell in room)
            elif start in state.empty and (landing in state.empty or landing in state.own):
                yield Action("drop", (*spare[:2], start))
