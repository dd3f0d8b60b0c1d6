"""An action in words."""

from clifftop.core.hexes import write_cell
from clifftop.core.presenter import Entry
from clifftop.games.rise.rules.actions import Action, read_action
from clifftop.games.rise.rules.state import RiseState

# What was done, and its name. The blanks are the action's cells.
_WORDS = {
    "place": ("placed a worker ({0})", "placing a worker ({0})"),
    "move": ("moved a worker ({0} to {1})", "moving a worker ({0} to {1})"),
    "jump": ("jumped ({0} to {1}), taking a worker ({taken})", "a jump ({0} over {taken} to {1})"),
    "strike": (
        "gave up two workers ({0} and {1}) to strike a rival ({2})",
        "giving up two workers ({0} and {1}) to strike ({2})",
    ),
    "drop": (
        "gave up two workers ({0} and {1}) to drop one ({2})",
        "giving up two workers ({0} and {1}) to drop one ({2})",
    ),
    "tile": ("laid a tile ({0})", "laying a tile ({0})"),
    "pass": ("had to pass", "passing"),
}


def describe(before: RiseState, move: str, after: RiseState) -> Entry:
    action = read_action(move)
    cells, captured = _cells(action)
    sentences = [f"{{{before.side}}} {_WORDS[action.kind][0].format(*cells, taken=captured)}."]
    standing = {tower.cell for tower in before.towers}
    changed = [tower for tower in after.towers if tower not in before.towers]
    for tower in changed:
        grew = "finished" if after.is_finished(tower) else "raised"
        verb = grew if tower.cell in standing else "founded"
        sentences.append(f"{{{tower.owner}}} {verb} a tower ({write_cell(tower.cell)}).")
    news = [before.side] if changed else []
    ui = {"kind": action.kind, "cells": cells, "captured": captured, "news": news}
    return Entry(before.side, str(action), " ".join(sentences), ui)


def name(move: str) -> str:
    action = read_action(move)
    cells, captured = _cells(action)
    return _WORDS[action.kind][1].format(*cells, taken=captured)


def _cells(action: Action) -> tuple[list[str], str | None]:
    captured = write_cell(action.captured) if action.captured else None
    return [write_cell(cell) for cell in action.cells], captured
