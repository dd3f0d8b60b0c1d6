"""A position of Rise, and what a legal action does to it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from clifftop.core.board.hexes import Cell, neighbours
from clifftop.core.state import Result
from clifftop.games.rise.rules.actions import Action
from clifftop.games.rise.rules.ruleset import ACTIONS, RiseRuleset


class Tower(NamedTuple):
    cell: Cell
    owner: int
    layers: int


@dataclass(frozen=True, repr=False)
class Position:
    """A cell is a pair (q, r). Seat 0 is Ember and seat 1 is Tide."""

    ruleset: RiseRuleset
    tiles: frozenset[Cell]
    workers: tuple[frozenset[Cell], frozenset[Cell]] = (frozenset(), frozenset())  # by seat
    towers: tuple[Tower, ...] = ()  # sorted by cell
    jumped: tuple[int, int] = (0, 0)  # the workers that each seat has lost for good
    turn: int = 1
    actions_left: int = ACTIONS  # 0 once the game is drawn
    last_progress: int = 0  # the latest turn that had any
    verdict: Result | None = None  # a forfeit; every other ending shows on the board

    @property
    def side(self) -> int:
        """Whose turn it is, or was when the game ended."""
        return (self.turn - 1) % 2

    @property
    def own(self) -> frozenset[Cell]:
        return self.workers[self.side]

    @property
    def rivals(self) -> frozenset[Cell]:
        return self.workers[1 - self.side]

    @cached_property
    def empty(self) -> frozenset[Cell]:
        """The tiles with neither a worker nor a tower."""
        return self.tiles.difference(*self.workers, (tower.cell for tower in self.towers))

    @property
    def turns_to_draw(self) -> int:
        """The turns left without progress, this one included."""
        last = min(self.ruleset.last_turn, self.last_progress + self.ruleset.quiet_turns)
        return last - self.turn + 1

    @property
    def tiles_left(self) -> int:
        return self.ruleset.tiles - len(self.tiles)

    @property
    def can_sacrifice(self) -> bool:
        return len(self.own) >= self.ruleset.fewest_to_sacrifice

    def supply(self, seat: int) -> int:
        """The workers that `seat` can still place."""
        return self.ruleset.workers - self.jumped[seat] - len(self.workers[seat])

    def towers_of(self, seat: int) -> list[Tower]:
        return [tower for tower in self.towers if tower.owner == seat]

    def towers_left(self, seat: int) -> int:
        """The towers that `seat` can still found."""
        return self.ruleset.towers - len(self.towers_of(seat))

    @property
    def is_deciding(self) -> bool:
        """Whether a player wins by starting a turn in the lead."""
        return self.turn >= self.ruleset.deciding_turn

    def lead(self, seat: int) -> int:
        """How many more layers `seat` has than the rival."""
        return sum(t.layers if t.owner == seat else -t.layers for t in self.towers)

    def is_finished(self, tower: Tower) -> bool:
        return tower.layers == self.ruleset.layers

    def is_ringed(self, cell: Cell, seat: int) -> bool:
        return self.workers[seat].issuperset(neighbours(cell))

    @cached_property
    def result(self) -> Result | None:
        if self.verdict:
            return self.verdict
        for seat in (0, 1):
            if sum(map(self.is_finished, self.towers_of(seat))) == self.ruleset.towers:
                return Result(seat, "towers")
            # Turn seat + 1 is its first, in which it has yet to place a worker.
            if not self.workers[seat] and self.turn > seat + 1:
                return Result(1 - seat, "elimination")
        if self.actions_left == ACTIONS and self.is_deciding and self.lead(self.side) > 0:
            return Result(self.side, "towers")
        return Result(None, "stalemate") if self.actions_left == 0 else None

    def after(self, action: Action) -> Self:
        """The state after an action that is known to be legal."""
        state = self._acted(action)._founded()
        if state.actions_left > 0 or state.result != Result(None, "stalemate"):
            return state
        return state if state.turns_to_draw <= 1 else state._next_turn()

    def _acted(self, action: Action) -> Self:
        kind, cells = action
        tiles, own, rivals = self.tiles, self.own.difference(cells[:-1]), self.rivals
        jumped = list(self.jumped)
        if kind == "tile":
            tiles = tiles.union(cells)
        elif kind != "strike":
            own = own.union(cells[-1:])
        if (captured := action.captured) is not None:
            rivals = rivals - {captured}
            jumped[1 - self.side] += kind == "jump"
        return type(self)(
            self.ruleset,
            tiles,
            (rivals, own) if self.side else (own, rivals),
            self.towers,
            (jumped[0], jumped[1]),
            self.turn,
            self.actions_left - 1,
            self.last_progress if kind in ("move", "pass") else self.turn,
        )

    def new_towers(self) -> list[Tower]:
        """The towers that ringed empty cells call for."""
        towers = []
        for seat in (0, 1):
            if len(self.workers[seat]) >= 6:
                ringed = sorted(cell for cell in self.empty if self.is_ringed(cell, seat))
                towers += [Tower(cell, seat, 1) for cell in ringed[: self.towers_left(seat)]]
        return towers

    def _founded(self) -> Self:
        if not (founded := self.new_towers()):
            return self
        return replace(
            self, towers=tuple(sorted((*self.towers, *founded))), last_progress=self.turn
        )

    def is_growing(self, tower: Tower) -> bool:
        return not self.is_finished(tower) and self.is_ringed(tower.cell, tower.owner)

    def _next_turn(self) -> Self:
        towers = tuple(
            tower._replace(layers=tower.layers + 1)
            if tower.owner != self.side and self.is_growing(tower)
            else tower
            for tower in self.towers
        )
        progress = self.last_progress if towers == self.towers else self.turn + 1
        turn = self.turn + 1
        return type(self)(
            self.ruleset, self.tiles, self.workers, towers, self.jumped, turn, ACTIONS, progress
        )
