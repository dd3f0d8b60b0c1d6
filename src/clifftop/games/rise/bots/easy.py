"""A fair first opponent."""

import random
from typing import cast

from clifftop.core.board.hexes import Cell, neighbours
from clifftop.core.bots import mover
from clifftop.core.state import State
from clifftop.games.rise.rules import legality, tactics
from clifftop.games.rise.rules.actions import Action
from clifftop.games.rise.rules.state import RiseState

# It takes no worker up to this turn, so that a newcomer's lone first one is safe.
_TRUCE = 8
_JUMP_SHARE = 0.5
_CANDIDATES_CHECKED = 12


class Easy:
    """Builds one ring at a time, takes some of the jumps that it is handed, and sets no traps."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, state: State) -> str:
        seat, position = mover(state), cast(RiseState, state)
        fights = position.turn > _TRUCE
        if fights and (win := tactics.winning_action(position)):
            return str(win)
        site = _ring_site(position)
        jumps = fights and self._rng.random() < _JUMP_SHARE
        actions = sorted(
            legality.plain_actions(position),
            key=lambda action: self._rng.random() - _appeal(position, action, site, jumps),
        )
        if not actions:
            return self._rng.choice(position.moves())
        if len(position.own) <= 2:
            for action in actions[:_CANDIDATES_CHECKED]:
                peaceful = fights or action.kind != "jump"
                if peaceful and not tactics.is_lost(position.after(action), seat):
                    return str(action)
        return str(actions[0])


def _ring_site(state: RiseState) -> Cell | None:
    """The centre that is nearest to being ringed."""
    towers = state.towers_of(state.side)
    centres = {t.cell for t in towers if not (state.is_finished(t) or state.is_growing(t))}
    if state.towers_left(state.side):
        centres |= state.empty | state.own
    built_on = {tower.cell for tower in state.towers}

    def promise(centre: Cell) -> int:
        ring = set(neighbours(centre))
        blocked = 3 * len(ring & state.rivals) + 20 * len(ring & built_on)
        return 2 * len(ring & state.own) + len(ring & state.empty) - blocked + (centre in built_on)

    return max(sorted(centres), key=promise, default=None)


def _appeal(state: RiseState, action: Action, site: Cell | None, jumps: bool) -> float:
    ring = neighbours(site) if site else ()
    target = action.cells[-1]
    if action.kind == "jump":
        return 8 if jumps else -9
    if action.kind == "place":
        return 6 if target in ring else 0 if target == site else 3
    if action.kind == "tile":
        beside_own = not state.own.isdisjoint(neighbours(target))
        return (2.5 if target in ring else 0) + (2 if beside_own else 0)
    source = action.cells[0]
    growing = (tower for tower in state.towers_of(state.side) if not state.is_finished(tower))
    if source in ring or any(source in neighbours(tower.cell) for tower in growing):
        return -3
    return 7 if source == site and target in ring else 2 if target in ring else -1
