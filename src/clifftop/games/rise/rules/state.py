"""A position of Rise, and what an action does to it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from clifftop.core.errors import IllegalMove
from clifftop.core.hexes import Cell, neighbours, write_cell
from clifftop.core.messages import ENGLISH, Reader
from clifftop.core.state import GAME_OVER, Json, Result, State
from clifftop.games.rise.rules import drawing, legality
from clifftop.games.rise.rules.actions import Action, read_action
from clifftop.games.rise.rules.pieces import (
    ACTIONS,
    LAST_TURN,
    LAYERS,
    QUIET_TURNS,
    TILES,
    TOWERS,
    WORKERS,
    Tower,
)


@dataclass(frozen=True, repr=False)
class RiseState(State):
    """A cell is a pair (q, r). Seat 0 is Ember and seat 1 is Tide."""

    game: ClassVar[str] = "rise"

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
        return min(LAST_TURN, self.last_progress + QUIET_TURNS) - self.turn + 1

    def supply(self, seat: int) -> int:
        """The workers that `seat` can still place."""
        return WORKERS - self.jumped[seat] - len(self.workers[seat])

    def towers_of(self, seat: int) -> list[Tower]:
        return [tower for tower in self.towers if tower.owner == seat]

    def is_ringed(self, cell: Cell, seat: int) -> bool:
        return self.workers[seat].issuperset(neighbours(cell))

    @property
    def to_move(self) -> int | None:
        return None if self.result else self.side

    @cached_property
    def result(self) -> Result | None:
        if self.verdict:
            return self.verdict
        for seat in (0, 1):
            if sum(tower.layers for tower in self.towers_of(seat)) == TOWERS * LAYERS:
                return Result(seat, "towers")
            # Turn seat + 1 is its first, in which it has yet to place a worker.
            if not self.workers[seat] and self.turn > seat + 1:
                return Result(1 - seat, "elimination")
        return Result(None, "stalemate") if self.actions_left == 0 else None

    def moves(self) -> list[str]:
        return [] if self.result else legality.spelled(self)

    def play(self, move: str) -> "RiseState":
        action = read_action(move)
        reason = GAME_OVER if self.result else legality.refuse(self, action)
        if reason is not None:
            raise IllegalMove(reason)
        return self.after(action)

    def after(self, action: Action) -> "RiseState":
        """The state after an action that is known to be legal."""
        state = self._acted(action)._founded()
        if state.actions_left > 0 or state.result != Result(None, "stalemate"):
            return state
        return state if state.turns_to_draw <= 1 else state._next_turn()

    def _acted(self, action: Action) -> "RiseState":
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
        return RiseState(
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
                left = TOWERS - len(self.towers_of(seat))
                towers += [Tower(cell, seat, 1) for cell in ringed[:left]]
        return towers

    def _founded(self) -> "RiseState":
        if not (founded := self.new_towers()):
            return self
        return replace(
            self, towers=tuple(sorted((*self.towers, *founded))), last_progress=self.turn
        )

    def is_growing(self, tower: Tower) -> bool:
        return tower.layers < LAYERS and self.is_ringed(tower.cell, tower.owner)

    def _next_turn(self) -> "RiseState":
        towers = tuple(
            tower._replace(layers=tower.layers + 1)
            if tower.owner != self.side and self.is_growing(tower)
            else tower
            for tower in self.towers
        )
        progress = self.last_progress if towers == self.towers else self.turn + 1
        turn = self.turn + 1
        return RiseState(self.tiles, self.workers, towers, self.jumped, turn, ACTIONS, progress)

    def to_text(
        self, seat: int | None = None, *, colour: bool = False, reader: Reader = ENGLISH
    ) -> str:
        return drawing.as_text(self, seat, colour)

    def to_svg(self) -> str:
        return drawing.as_svg(self)

    def __str__(self) -> str:
        from clifftop.games.rise.rules.notation import write_position

        return write_position(self)

    def _forfeit(self, seat: int, reason: str) -> "RiseState":
        return replace(self, verdict=Result(1 - seat, reason))

    def _view(self, seat: int | None) -> Json:
        return {
            "position": str(self),
            "to_move": self.to_move,
            "turn": self.turn,
            "actions_left": self.actions_left,
            "turns_to_draw": self.turns_to_draw,
            "tiles": [write_cell(cell) for cell in sorted(self.tiles)],
            "tiles_left": TILES - len(self.tiles),
            "workers": [[write_cell(cell) for cell in sorted(side)] for side in self.workers],
            "supply": [self.supply(0), self.supply(1)],
            "towers": [
                tower._asdict()
                | {"cell": write_cell(tower.cell), "growing": self.is_growing(tower)}
                for tower in self.towers
            ],
        }
