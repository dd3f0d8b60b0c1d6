"""What is in the box, and the limits that end a game."""

from typing import NamedTuple

from clifftop.core.hexes import Cell

TILES = 60
WORKERS = 30  # each
TOWERS = 3  # each
LAYERS = 3
ACTIONS = 2  # in a turn
FEWEST_TO_SACRIFICE = 3  # two go, and a third must stay

LAST_TURN = 300
QUIET_TURNS = 40


class Tower(NamedTuple):
    cell: Cell
    owner: int
    layers: int
