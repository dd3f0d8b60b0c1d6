"""An action in words."""

from clifftop.core.hexes import write_cell
from clifftop.core.presenter import Entry
from clifftop.games.rise.rules.actions import read_action
from clifftop.games.rise.rules.pieces import LAYERS
from clifftop.games.rise.rules.state import RiseState

_WORDS = {
    "place": "placed a worker on {0}",
    "move": "moved a worker from {0} to {1}",
    "jump": "jumped from {0} to {1}, taking a worker",
    "strike": "gave up the workers on {0} and {1} to strike {2}",
    "drop": "gave up the workers on {0} and {1} to drop one on {2}",
    "tile": "laid a tile on {0}",
    "pass": "had to pass",
}


def describe(before: RiseState, move: str, after: RiseState) -> Entry:
    action = read_action(move)
    cells = [write_cell(cell) for cell in action.cells]
    sentences = [f"{{{before.side}}} {_WORDS[action.kind].format(*cells)}."]
    standing = {tower.cell for tower in before.towers}
    for tower in after.towers:
        owner, cell = f"{{{tower.owner}}}", write_cell(tower.cell)
        if tower.cell not in standing:
            sentences.append(f"{owner} founded a tower on {cell}.")
        elif tower not in before.towers:
            verb = "finished" if tower.layers == LAYERS else "raised"
            sentences.append(f"{owner} {verb} the tower on {cell}.")
    captured = action.captured and write_cell(action.captured)
    ui = {"kind": action.kind, "cells": cells, "captured": captured}
    return Entry(before.side, str(action), " ".join(sentences), ui)
