"""An action, and its text."""

import re
from typing import NamedTuple

from clifftop.core.board.hexes import Cell, read_cell, write_cell
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, one_of
from clifftop.core.text import quote, tidy

_EXAMPLES = {
    "place": "place 1,0",
    "move": "move 0,0 1,0",
    "jump": "jump 0,0 2,0",
    "strike": "strike 0,0 1,0 4,2",
    "drop": "drop 0,0 1,0 4,2",
    "tile": "tile 1,0",
    "pass": "pass",
}
SACRIFICES = ("strike", "drop")


class Action(NamedTuple):
    """`cells` are the workers that leave their cells, and then the target."""

    kind: str
    cells: tuple[Cell, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.kind, *map(write_cell, self.cells)))

    @property
    def captured(self) -> Cell | None:
        """The cell of the rival worker that it removes."""
        if self.kind == "jump":
            (q, r), (to_q, to_r) = self.cells
            return (q + to_q) // 2, (r + to_r) // 2
        return self.cells[-1] if self.kind == "strike" else None


def read_action(text: str) -> Action:
    kind, *words = re.sub(" ?, ?", ",", tidy(text)).split() or [""]
    if kind not in _EXAMPLES:
        raise InvalidInput(
            msg(
                "Cannot read the action {text}; it starts with {words}.",
                text=quote(text),
                words=one_of(_EXAMPLES),
            )
        )
    if len(words) != _EXAMPLES[kind].count(" "):
        raise InvalidInput(
            msg(
                "Cannot read the action {text}; write it as '{example}'.",
                text=quote(text),
                example=_EXAMPLES[kind],
            )
        )
    cells = [read_cell(word) for word in words]
    if kind in SACRIFICES:
        cells[:2] = sorted(cells[:2])
    return Action(kind, tuple(cells))
