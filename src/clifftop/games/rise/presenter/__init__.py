"""Rise as the page shows it.

A step's kind is "tile", "place", "select", "move", "jump", "sacrifice" (a button), "offer" (a
worker to give up), "strike", "drop" or "pass". A log entry's `ui` is {"kind", "cells", "captured"}.
"""

from clifftop.core.hexes import neighbours, write_cell
from clifftop.core.messages.places import bracketed
from clifftop.core.presenter import Entry, Presenter
from clifftop.core.ruleset import Ruleset
from clifftop.core.state import Json
from clifftop.core.steps import Choice
from clifftop.games.rise.presenter import log, steps
from clifftop.games.rise.rules import RiseRuleset, tactics
from clifftop.games.rise.rules.state import RiseState


class RisePresenter(Presenter[RiseState]):
    def steps(self, state: RiseState, viewer: int | None) -> Choice | None:
        return None if state.result else steps.first_choice(state)

    def scene(self, state: RiseState, viewer: int | None) -> Json:
        if state.result:
            return {"jumpable": {}, "gaps": []}
        jumpable = tactics.jumpable(state, 0) | tactics.jumpable(state, 1)
        return {
            "jumpable": {write_cell(cell): actions for cell, actions in sorted(jumpable.items())},
            "gaps": [gap for seat in (0, 1) for gap in _rings_one_short(state, seat)],
            "shortages": _shortages(state),
        }

    def describe_move(
        self, before: RiseState, move: str, after: RiseState, viewer: int | None
    ) -> Entry:
        return log.describe(before, move, after)

    def name_move(self, state: RiseState, move: str) -> str:
        return log.name(move)

    def reference(self, ruleset: Ruleset) -> Json:
        assert isinstance(ruleset, RiseRuleset)
        return {"tiles": ruleset.tiles, "workers": ruleset.workers}

    def undo_passes(self, earlier: RiseState, later: RiseState) -> bool:
        # Once a turn is whole, it is taken back whole.
        return earlier.turn != later.turn and earlier.actions_left == 1

    def warning(self, state: RiseState, move: str) -> str | None:
        after = state.play(move)
        if not tactics.is_lost(after, state.side):
            return None
        rival = f"{{{1 - state.side}}}"
        towers = after.towers_of(1 - state.side)
        layers = sum(tower.layers + after.is_growing(tower) for tower in towers)
        if layers == state.ruleset.towers * state.ruleset.layers:
            last = bracketed(
                t.cell for t in state.towers_of(1 - state.side) if t.layers < state.ruleset.layers
            )
            return f"After this, {rival} finishes a third tower{last} and wins."
        last = bracketed(after.workers[state.side])
        return f"After this, {rival} can take your last worker{last} and win."

    def missed_win(self, state: RiseState, move: str) -> str | None:
        win, after = tactics.winning_action(state), state.play(move)
        won = after.result is not None and after.result.winner == state.side
        kept = won or (after.side == state.side and tactics.winning_action(after))
        return None if win is None or kept else str(win)


def _shortages(state: RiseState) -> list[str]:
    said = ["No tiles are left, so the land cannot grow."] * (
        len(state.tiles) == state.ruleset.tiles
    )
    if not state.supply(state.side):
        said.append(f"{{{state.side}}} has no worker left to place.")
    if len(state.towers_of(state.side)) == state.ruleset.towers:
        said.append(f"{{{state.side}}} has no tower left, so a new ring founds none.")
    return said


def _rings_one_short(state: RiseState, seat: int) -> list[Json]:
    """Centres that one more worker would ring, each with the cell that it is missing from."""
    workers, towers = state.workers[seat], state.towers_of(seat)
    centres = {tower.cell for tower in towers if tower.layers < state.ruleset.layers}
    if len(towers) < state.ruleset.towers:
        centres |= state.empty
    built_on = {tower.cell for tower in state.towers}
    rings = []
    for cell in sorted(centres):
        missing = set(neighbours(cell)) - workers
        if len(missing) == 1 and not missing & built_on:
            rings.append({"seat": seat, "centre": write_cell(cell), "gap": write_cell(*missing)})
    return rings


PRESENTER = RisePresenter()
