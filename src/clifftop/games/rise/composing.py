"""Small, crowded positions made up by chance, among which puzzles are looked for.

Real games seldom give one: their forced wins come on large boards, in many ways at once.
"""

import random
from dataclasses import replace

from clifftop.core.board.hexes import Cell, neighbours
from clifftop.games.rise.rules import RULESETS, RiseState
from clifftop.games.rise.rules.position import Tower

_RULESET = RULESETS[1]
_CENTRE = (0, 0)
# The fewest and the most.
_ATTACKERS, _DEFENDERS, _EMPTY = (2, 5), (2, 4), (0, 4)
_ATTACKERS_WITH_TOWERS = (5, 7)
_IN_THE_RING = (3, 5)


def compose(
    rng: random.Random, *, with_towers: bool, defenders: tuple[int, int] = _DEFENDERS
) -> RiseState:
    """The mover attacks. With towers, they lack only the last layer of their last one."""
    side, ring = rng.randrange(2), rng.sample(neighbours(_CENTRE), rng.randint(*_IN_THE_RING))
    own = set(ring if with_towers else ())
    towers = [Tower(_CENTRE, side, _RULESET.layers - 1)] if with_towers else []
    tiles, rivals = {_CENTRE, *own}, set[Cell]()
    attackers = rng.randint(*(_ATTACKERS_WITH_TOWERS if with_towers else _ATTACKERS)) - len(own)
    defending, finished = rng.randint(*defenders), (_RULESET.towers - 1) * with_towers
    pieces = [own] * attackers + [rivals] * defending + [set()] * rng.randint(*_EMPTY)
    rng.shuffle(pieces)
    for owner in pieces:
        owner.add(_lay_tile(tiles, rng))
    towers += [Tower(_lay_tile(tiles, rng), side, _RULESET.layers) for _ in range(finished)]
    workers = (frozenset(rivals), frozenset(own)) if side else (frozenset(own), frozenset(rivals))
    turn = 2 * len(tiles) + 1 + side
    state = RiseState(_RULESET, frozenset(tiles), workers, tuple(sorted(towers)), turn=turn)
    return replace(state, last_progress=turn - 1)


def _lay_tile(tiles: set[Cell], rng: random.Random) -> Cell:
    """A cell is likelier the more tiles it touches, which keeps the board compact."""
    cell = rng.choice(
        [cell for tile in sorted(tiles) for cell in neighbours(tile) if cell not in tiles]
    )
    tiles.add(cell)
    return cell
