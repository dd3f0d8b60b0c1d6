"""A position of Rise, as the library and the table use it."""

from dataclasses import replace
from typing import ClassVar, Self

from clifftop.core.board.hexes import write_cell
from clifftop.core.errors import IllegalMove
from clifftop.core.messages import ENGLISH, Reader
from clifftop.core.state import GAME_OVER, Result, State
from clifftop.games.rise.models import View
from clifftop.games.rise.rules import drawing, legality, notation
from clifftop.games.rise.rules.actions import read_action
from clifftop.games.rise.rules.position import Position


class RiseState(Position, State):
    game: ClassVar[str] = "rise"

    @property
    def to_move(self) -> int | None:
        return None if self.result else self.side

    def moves(self) -> list[str]:
        return [] if self.result else legality.spelled(self)

    def play(self, move: str) -> Self:
        action = read_action(move)
        reason = GAME_OVER if self.result else legality.refuse(self, action)
        if reason is not None:
            raise IllegalMove(reason)
        return self.after(action)

    def to_text(
        self, seat: int | None = None, *, colour: bool = False, reader: Reader = ENGLISH
    ) -> str:
        return drawing.as_text(self, colour, reader)

    def to_svg(self) -> str:
        return drawing.as_svg(self)

    def __str__(self) -> str:
        return notation.write_position(self)

    def _forfeit(self, seat: int, reason: str) -> Self:
        return replace(self, verdict=Result(1 - seat, reason))

    def _view(self, seat: int | None) -> View:
        return {
            "position": str(self),
            "to_move": self.to_move,
            "turn": self.turn,
            "actions_left": self.actions_left,
            "turns_to_draw": self.turns_to_draw,
            "tiles": [write_cell(cell) for cell in sorted(self.tiles)],
            "tiles_left": self.tiles_left,
            "workers": [[write_cell(cell) for cell in sorted(side)] for side in self.workers],
            "supply": [self.supply(0), self.supply(1)],
            "towers": [
                {
                    "cell": write_cell(tower.cell),
                    "owner": tower.owner,
                    "layers": tower.layers,
                    "growing": self.is_growing(tower),
                }
                for tower in self.towers
            ],
        }
